// The background with the galaxy's haze, stretched from a coarse map. `paint/haze.rs` colours that map.
// It follows quad.vert, and needs none of its outputs.

// Premultiplied.
uniform sampler2D map;

// The box that the map is stretched over.
uniform vec2 extent;

out vec4 pixel;

void main() {
  vec2 point = floor(toSky(gl_FragCoord));
  // The box runs from the centre of the map's first cell to that of its last.
  vec2 cells = vec2(textureSize(map, 0));
  vec4 color = texture(map, (point / extent * (cells - 1.0) + 0.5) / cells);

  // The R2 sequence gives a fine, even grain, which hides the steps between 8-bit shades.
  uint grain = (uint(point.x) * 0xc13fa9a9u + uint(point.y) * 0x91e10da5u) >> 24;
  pixel = color + (float(grain) - 127.5) / 256.0 / 255.0;
}

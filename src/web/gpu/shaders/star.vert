// A mark of a star, as one point that blinks. `Points` in `paint/vertices.rs` writes the attributes.

// Its column, its row, its reach in 256ths of a pixel, and its alpha in 65,535ths.
layout(location = 0) in vec4 first;
// The low and the high byte of its blink's speed, its blink's offset, and its shape and ink in four bits each.
layout(location = 1) in vec4 second;

// The phase that all stars share. A turn is 2^32, so it wraps by itself.
uniform uint blink;

// See mark.frag.
out vec2 center;
out vec2 along;
out float across;
out float shape;
out vec4 color;

void main() {
  uvec4 bytes = uvec4(second);
  uint speed = bytes.x | bytes.y << 8;
  uint phase = blink * speed + (bytes.z << 24);
  float wave = texelFetch(curves, ivec2(phase >> 24, 0), 0).b;

  center = first.xy + 0.5;
  across = first.z / 256.0;
  along = vec2(across, 0);
  shape = float(bytes.w >> 4);
  color = inks[bytes.w & 15u] * (first.w / 65535.0 * wave);

  gl_Position = toClip(center);
  // The pixel at its centre, and as many to each side as it touches.
  gl_PointSize = 1.0 + 2.0 * ceil(across - 0.5);
}

// A pixel of a mark, as strong as the mark's shape is there. `paint/pixels.rs` does the same without a GPU.

// These are the same at every corner. They are not `flat`, which Direct3D and Metal have to emulate.
in vec2 center;
// From the centre to the mark's edge along its first axis.
in vec2 along;
// From the centre to its edge at a right angle to that.
in float across;
in float shape;
// Premultiplied.
in vec4 color;

out vec4 pixel;

float strength(int kind, vec2 offset) {
  if (kind == SQUARE) {
    // How much of the pixel lies inside, along each axis.
    vec2 overlap = max(min(offset + 0.5, across) + min(0.5 - offset, across), 0.0);
    return overlap.x * overlap.y;
  }
  if (kind == DISC) return clamp(across + 0.5 - length(offset), 0.0, 1.0);

  // A soft shape is an oval. This runs from 0 at its centre to 1 at its edge.
  vec2 axis = normalize(along);
  vec2 turned = vec2(dot(offset, axis), dot(offset, vec2(-axis.y, axis.x)));
  float share = length(turned / vec2(length(along), across));
  if (share > 1.0 || kind == STREAK && turned.x < 0.0) return 0.0;

  vec4 curve = textureLod(curves, vec2((255.0 * share + 0.5) / 256.0, 0.5), 0.0);
  return kind == VEIL ? curve.g : curve.r;
}

void main() {
  pixel = color * strength(int(shape + 0.5), toSky(gl_FragCoord) - center);
}

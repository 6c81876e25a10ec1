// A mark that moves, as one instance of a strip of four corners. `Quads` in `paint/vertices.rs` writes the attributes.

// Its centre, and the vector from there to its edge along its first axis.
layout(location = 0) in vec4 first;
// Its reach at a right angle to that, its shape, its ink and its alpha.
layout(location = 1) in vec4 second;

// See mark.frag.
out vec2 center;
out vec2 along;
out float across;
out float shape;
out vec4 color;

void main() {
  center = first.xy;
  along = first.zw;
  across = second.x;
  shape = second.y;
  color = inks[int(second.z)] * second.w;

  vec2 corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
  // Half a pixel more takes in every pixel that its edge touches.
  vec2 offset = corner * (vec2(length(along), across) + 0.5);
  // A streak has no back half.
  if (int(shape) == STREAK) offset.x = max(offset.x, -0.5);

  vec2 axis = normalize(along);
  gl_Position = toClip(center + offset.x * axis + offset.y * vec2(-axis.y, axis.x));
}

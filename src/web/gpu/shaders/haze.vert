// One triangle that covers the whole sky.

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = toClip(2.0 * size * corner);
}

#version 300 es
// Every shader starts with this. Lengths are device pixels, and y points down.

precision highp float;
precision highp int;
precision mediump sampler2D;

// The shapes of a mark, as `paint/vertices.rs` numbers them. A test there holds these and `inks` to the Rust.
const int SQUARE = 0;
const int DISC = 1;
const int GLOW = 2;
const int STREAK = 3;
const int VEIL = 4;

// The sky's width and height.
uniform vec2 size;

// The palette, premultiplied.
uniform vec4 inks[10];

// One row of 256 steps. Red is a glow from its centre to its edge, green a veil, and blue a turn of a blink.
uniform sampler2D curves;

// A point of the sky as WebGL places it: from -1 to 1, with y pointing up.
vec4 toClip(vec2 point) {
  return vec4((2.0 * point / size - 1.0) * vec2(1, -1), 0, 1);
}

// The centre of the pixel that `gl_FragCoord` names, as a point of the sky.
vec2 toSky(vec4 fragment) {
  return vec2(fragment.x, size.y - fragment.y);
}

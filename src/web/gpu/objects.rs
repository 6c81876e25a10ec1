//! Memory on the GPU. Each object gives its own back when it is dropped, since a browser is slow to collect it.

use js_sys::Float32Array;
use web_sys::{WebGl2RenderingContext as Gl, WebGlBuffer, WebGlTexture, WebGlVertexArrayObject};

/// How a vertex lies in its buffer: as two attributes of four numbers each.
pub struct Layout {
    /// The type of each attribute's numbers, and the bytes that come before it.
    attributes: [(u32, i32); 2],
    /// Bytes from one vertex to the next.
    stride: i32,
    /// 1 if it is one instance, or 0 if it is one vertex.
    divisor: u32,
    /// How often it is filled.
    usage: u32,
}

impl Layout {
    pub const POINT: Self = Self {
        attributes: [(Gl::UNSIGNED_SHORT, 0), (Gl::UNSIGNED_BYTE, 8)],
        stride: 12,
        divisor: 0,
        usage: Gl::STATIC_DRAW,
    };

    pub const QUAD: Self = Self {
        attributes: [(Gl::FLOAT, 0), (Gl::FLOAT, 16)],
        stride: 32,
        divisor: 1,
        usage: Gl::STREAM_DRAW,
    };
}

pub struct Vertices {
    gl: Gl,
    array: Option<WebGlVertexArrayObject>,
    buffer: Option<WebGlBuffer>,
    usage: u32,
}

impl Vertices {
    pub fn new(gl: &Gl, layout: &Layout) -> Self {
        let vertices = Self {
            gl: gl.clone(),
            array: gl.create_vertex_array(),
            buffer: gl.create_buffer(),
            usage: layout.usage,
        };
        vertices.bind();
        for (location, (number_type, offset)) in (0..).zip(layout.attributes) {
            gl.enable_vertex_attrib_array(location);
            gl.vertex_attrib_pointer_with_i32(location, 4, number_type, false, layout.stride, offset);
            gl.vertex_attrib_divisor(location, layout.divisor);
        }
        vertices
    }

    pub fn bind(&self) {
        self.gl.bind_vertex_array(self.array.as_ref());
        self.gl.bind_buffer(Gl::ARRAY_BUFFER, self.buffer.as_ref());
    }

    /// It is left bound.
    pub fn fill(&self, bytes: &[u8]) {
        self.bind();
        self.gl.buffer_data_with_u8_array(Gl::ARRAY_BUFFER, bytes, self.usage);
    }
}

impl Drop for Vertices {
    fn drop(&mut self) {
        self.gl.delete_vertex_array(self.array.as_ref());
        self.gl.delete_buffer(self.buffer.as_ref());
    }
}

/// Cells of four half floats, which a shader can blend between.
pub struct Texture {
    gl: Gl,
    texture: Option<WebGlTexture>,
}

impl Texture {
    pub fn new(gl: &Gl, cells: &[[f32; 4]], width: usize) -> Option<Self> {
        let texture = Self { gl: gl.clone(), texture: gl.create_texture() };
        texture.bind();
        gl.tex_parameteri(Gl::TEXTURE_2D, Gl::TEXTURE_MIN_FILTER, Gl::LINEAR as i32);
        gl.tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_array_buffer_view(
            Gl::TEXTURE_2D,
            0,
            Gl::RGBA16F as i32,
            width as i32,
            (cells.len() / width) as i32,
            0,
            Gl::RGBA,
            Gl::FLOAT,
            Some(&Float32Array::from(cells.as_flattened())),
        )
        .ok()?;
        Some(texture)
    }

    /// No program reads two textures, so all take turns in the first unit.
    pub fn bind(&self) {
        self.gl.bind_texture(Gl::TEXTURE_2D, self.texture.as_ref());
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        self.gl.delete_texture(self.texture.as_ref());
    }
}

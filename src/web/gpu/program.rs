//! A pair of shaders, and the values that they take.

use web_sys::{WebGl2RenderingContext as Gl, WebGlProgram, WebGlUniformLocation};

use crate::paint::{Frame, haze, palette::Palette};

/// A uniform that its shaders do not use has no location, and WebGL ignores a value for it.
pub struct Program {
    program: WebGlProgram,
    size: Option<WebGlUniformLocation>,
    inks: Option<WebGlUniformLocation>,
    blink: Option<WebGlUniformLocation>,
    extent: Option<WebGlUniformLocation>,
}

/// Starts to compile and link a program, and does not wait.
pub fn link(gl: &Gl, vertex: &str, fragment: &str) -> Option<WebGlProgram> {
    let program = gl.create_program()?;
    for (kind, source) in [(Gl::VERTEX_SHADER, vertex), (Gl::FRAGMENT_SHADER, fragment)] {
        let shader = gl.create_shader(kind)?;
        gl.shader_source(&shader, source);
        gl.compile_shader(&shader);
        gl.attach_shader(&program, &shader);
    }
    gl.link_program(&program);
    Some(program)
}

impl Program {
    /// Waits for [`link`]. `None` if a shader has failed.
    pub fn new(gl: &Gl, program: WebGlProgram) -> Option<Self> {
        if !gl.get_program_parameter(&program, Gl::LINK_STATUS).is_truthy() {
            #[cfg(debug_assertions)]
            print_logs(gl, &program);
            return None;
        }
        Some(Self {
            size: gl.get_uniform_location(&program, "size"),
            inks: gl.get_uniform_location(&program, "inks"),
            blink: gl.get_uniform_location(&program, "blink"),
            extent: gl.get_uniform_location(&program, "extent"),
            program,
        })
    }

    /// Makes it the program that draws, with this frame's values.
    pub fn select(&self, gl: &Gl, frame: &Frame) {
        let view = frame.view();
        let extent = haze::extent(&view);
        let inks = Palette::new(frame).premultiplied();
        gl.use_program(Some(&self.program));
        gl.uniform2f(self.size.as_ref(), view.width as f32, view.height as f32);
        gl.uniform4fv_with_f32_array(self.inks.as_ref(), inks.as_flattened());
        gl.uniform1ui(self.blink.as_ref(), frame.blink().0);
        gl.uniform2f(self.extent.as_ref(), extent.x as f32, extent.y as f32);
    }
}

/// Says in the console why a program has failed.
#[cfg(debug_assertions)]
fn print_logs(gl: &Gl, program: &WebGlProgram) {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = console)]
        fn error(message: &str);
    }

    let mut logs = gl.get_program_info_log(program).unwrap_or_default();
    for shader in gl.get_attached_shaders(program).unwrap_or_default() {
        logs += &gl.get_shader_info_log(shader.unchecked_ref()).unwrap_or_default();
    }
    error(&format!("star-well: a shader has failed.\n{logs}"));
}

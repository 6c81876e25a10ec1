//! The one device that the skies of a thread share: who may use it, and when it is opened and ended.
//!
//! A page may have only a few contexts, and a new one can evict another's. So ours ends soon after its last lease.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::{device::Device, hardware::is_webkit, hidden_canvas::Size};
use crate::paint::View;

/// A lost context is replaced, but not for ever. One that we have ended does not count.
const MOST_LOSSES: u8 = 8;

/// Milliseconds that a device waits for another sky, since opening one is slow.
const LINGERING: u32 = 3000;

thread_local! {
    static SHARED: RefCell<Option<Rc<Device>>> = const { RefCell::new(None) };
    /// 0 once the browser has refused, so that it is not asked again.
    static LOSSES_LEFT: Cell<u8> = const { Cell::new(MOST_LOSSES) };
    static TIMER: Cell<i32> = const { Cell::new(0) };
    static END_IF_UNUSED: JsValue = Closure::<dyn Fn()>::new(end_if_unused).into_js_value();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &JsValue, milliseconds: u32) -> i32;

    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(timer: i32);
}

/// One sky's hold on the device.
pub struct Lease {
    pub device: Rc<Device>,
    size: Size,
}

impl Lease {
    /// `None` if there is no device for this sky.
    pub fn new() -> Option<Self> {
        let device = shared()?;
        if device.canvas.has_skies() && !can_share() {
            return None;
        }
        device.canvas.add_sky(Size::LEAST);
        Some(Self { device, size: Size::LEAST })
    }

    /// Sizes the device's canvas to hold a view. `None` if the GPU has no room for that.
    pub fn make_room(&mut self, view: View) -> Option<()> {
        let canvas = &self.device.canvas;
        canvas.remove_sky(self.size);
        self.size = Size::holding(view);
        canvas.add_sky(self.size);
        canvas.make_room(&self.device.gl, self.size)
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.device.canvas.remove_sky(self.size);
        self.device.canvas.shrink();
        if can_share() { end_soon_if_unused() } else { end_if_unused() }
    }
}

/// Whether a new lease would first have to open a device, which is slow.
pub fn would_open() -> bool {
    current().is_none() && LOSSES_LEFT.get() > 0
}

/// Opens the device for a lease that is to come.
pub fn open_ahead() {
    if shared().is_some() {
        end_soon_if_unused();
    }
}

/// In some versions of WebKit, drawing on a WebGL canvas changes a copy that was taken of it earlier.
/// So there a device serves one sky, and ends with it.
fn can_share() -> bool {
    !is_webkit()
}

fn current() -> Option<Rc<Device>> {
    SHARED.with_borrow(Option::clone)
}

/// The current device, or a new one if that has ended or is lost.
fn shared() -> Option<Rc<Device>> {
    if current().is_some_and(|device| device.is_lost()) {
        end();
    }
    if would_open() {
        match Device::open() {
            Some(device) => SHARED.set(Some(Rc::new(device))),
            None => LOSSES_LEFT.set(0),
        }
    }
    current()
}

fn end_soon_if_unused() {
    clear_timeout(TIMER.get());
    let timer = END_IF_UNUSED.with(|callback| set_timeout(callback, LINGERING));
    TIMER.set(timer);
}

fn end_if_unused() {
    if current().is_some_and(|device| !device.canvas.has_skies()) {
        end();
    }
}

/// Lets go of the device. Its context ends once no lease holds it either.
fn end() {
    if SHARED.take().is_some_and(|device| device.is_lost()) {
        LOSSES_LEFT.set(LOSSES_LEFT.get() - 1);
    }
}

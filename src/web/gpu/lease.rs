//! The one device that the skies of a thread share: who may use it, and when it is opened and ended.
//!
//! A page may have only a few contexts, and a new one can evict another's. So ours ends soon after its last lease.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::{device::Device, hidden_canvas::Size};
use crate::paint::View;
use crate::web::browser::is_webkit;

/// A context that is lost under a sky is replaced, but not for ever.
const MOST_LOSSES: u8 = 8;

/// Milliseconds that a device waits for another sky, since opening one is slow.
const LINGERING: u32 = 3000;

thread_local! {
    static SHARED: RefCell<Option<Rc<Device>>> = const { RefCell::new(None) };
    /// 0 once the browser has refused, so that it is not asked again.
    static LOSSES_LEFT: Cell<u8> = const { Cell::new(MOST_LOSSES) };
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
        device.gl.cancel_end();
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
        let device = &self.device;
        device.canvas.remove_sky(self.size);
        device.canvas.shrink();
        if device.is_lost() {
            count_loss(device);
        } else if !can_share() {
            SHARED.set(None);
        } else if !device.canvas.has_skies() {
            device.gl.end_after(LINGERING);
        }
    }
}

/// Whether a new lease would first have to open a device, which is slow.
pub fn would_open() -> bool {
    living().is_none() && LOSSES_LEFT.get() > 0
}

/// Opens the device for a lease that may come.
pub fn open_ahead() {
    shared();
}

/// In some versions of WebKit, drawing on a WebGL canvas changes a copy that was taken of it earlier.
/// So there a device serves one sky, and ends with it.
fn can_share() -> bool {
    !is_webkit()
}

fn living() -> Option<Rc<Device>> {
    SHARED.with_borrow(Option::clone).filter(|device| !device.is_lost())
}

/// The living device, or else a new one.
fn shared() -> Option<Rc<Device>> {
    if would_open() {
        match Device::open() {
            Some(device) => {
                device.gl.end_after(LINGERING);
                SHARED.set(Some(Rc::new(device)));
            }
            None => LOSSES_LEFT.set(0),
        }
    }
    living()
}

/// It counts once, however many skies had the device.
fn count_loss(device: &Device) {
    if !device.is_loss_counted.replace(true) {
        LOSSES_LEFT.set(LOSSES_LEFT.get().saturating_sub(1));
    }
}

//! The one device that the skies of a thread share: who may use it, and when it is opened and ended.
//! It is decided here, since a bare `Sky` has no TypeScript round it to do so.
//!
//! A page may have 16 contexts, 8 on Android, and its frames of the same site share them. A new one evicts the oldest,
//! which may be the page's own. So ours ends soon after its last lease, and a later sky opens another.
//!
//! WebKit differs in two ways:
//! - Ending a context frees no slot. So a thread opens only one, and keeps it.
//! - In some versions, drawing on a WebGL canvas changes a copy that was taken of it. So it serves one sky at a time,
//!   and its pixels are given back before the next sky draws.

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
    /// At 0 no device is opened any more.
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
        if device.canvas.has_skies() && is_webkit() {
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
        } else if !device.canvas.has_skies() {
            linger(device);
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

fn living() -> Option<Rc<Device>> {
    SHARED.with_borrow(Option::clone).filter(|device| !device.is_lost())
}

/// The living device, or else a new one.
fn shared() -> Option<Rc<Device>> {
    if would_open() {
        let device = Device::open();
        if device.is_none() || is_webkit() {
            LOSSES_LEFT.set(0);
        }
        let device = device?;
        linger(&device);
        SHARED.set(Some(Rc::new(device)));
    }
    living()
}

/// Ends a device that has no sky, unless one comes soon.
fn linger(device: &Device) {
    if !is_webkit() {
        device.gl.end_after(LINGERING);
    }
}

/// It counts once, however many skies had the device.
fn count_loss(device: &Device) {
    if !device.is_loss_counted.replace(true) {
        LOSSES_LEFT.set(LOSSES_LEFT.get().saturating_sub(1));
    }
}

//! A link as a square to scan.

use crate::app::{art, semantics};
use bevy_egui::egui::{Color32, ColorImage, Id, Rect, Ui, emath::GuiRounding, pos2};
use qrcodegen::{QrCode, QrCodeEcc};

/// The light border that a QR reader needs, in modules.
const QUIET: i32 = 3;

/// Dark on light in both themes, and with whole pixels to a module, as readers want it.
pub fn qr_code(ui: &Ui, within: Rect, link: &str) {
    let (density, room) = (ui.pixels_per_point(), within.size().min_elem());
    let texture = art::texture(ui, Id::new((link, (room * density) as u32)), || {
        let code = QrCode::encode_text(link, QrCodeEcc::Medium).ok();
        let modules = code.as_ref().map_or(0, QrCode::size) + 2 * QUIET;
        let scale = ((room * density) as i32 / modules).max(1);
        let is_dark =
            |x: i32, y: i32| code.as_ref().is_some_and(|code| code.get_module(x / scale - QUIET, y / scale - QUIET));
        let side = modules * scale;
        let pixels =
            (0..side * side).map(|at| if is_dark(at % side, at / side) { Color32::BLACK } else { Color32::WHITE });
        ColorImage::new([side as usize; 2], pixels.collect())
    });
    let size = texture.size_vec2() / density;
    let rect = Rect::from_min_size((within.center() - size / 2.0).round_to_pixels(density), size);
    semantics::image(ui, rect, tr!("qr-code"));
    ui.painter().rect_filled(rect.expand(4.0), 10, Color32::WHITE);
    ui.painter().image(texture.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
}

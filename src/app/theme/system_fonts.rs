//! Finds an installed font for characters that ours lacks.

use crate::app::theme::fonts;
use bevy_egui::egui::{
    Context, FontData, Id,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};
use skrifa::MetadataProvider;
use std::sync::LazyLock;

/// Read only when first needed, since it takes a while.
static INSTALLED: LazyLock<fontdb::Database> = LazyLock::new(|| {
    let mut installed = fontdb::Database::new();
    installed.load_system_fonts();
    installed
});

/// Sees to it that `text` can be drawn from the next frame on, as far as the system's fonts allow.
pub fn cover(ctx: &Context, text: &str) {
    for missing in fonts::missing(text) {
        if first_time(ctx, Id::new(("character", missing)))
            && let Some(face) = find(missing)
            && first_time(ctx, Id::new(("font", &face.post_script_name)))
            && let Some(data) = INSTALLED
                .with_face_data(face.id, |bytes, index| FontData { index, ..FontData::from_owned(bytes.into()) })
        {
            let family =
                |bold| InsertFontFamily { family: fonts::text(0.0, bold).family, priority: FontPriority::Lowest };
            ctx.add_font(FontInsert::new(&face.post_script_name, data, vec![family(false), family(true)]));
            ctx.request_repaint();
        }
    }
}

fn first_time(ctx: &Context, id: Id) -> bool {
    ctx.data_mut(|data| !std::mem::replace(data.get_temp_mut_or_default(id), true))
}

fn find(missing: char) -> Option<&'static fontdb::FaceInfo> {
    let mut faces: Vec<_> = INSTALLED.faces().collect();
    faces.sort_by_key(|face| {
        let plain = face.style == fontdb::Style::Normal && face.stretch == fontdb::Stretch::Normal && !face.monospaced;
        (!plain, face.weight.0.abs_diff(400), !face.post_script_name.contains("Sans"))
    });
    // egui draws outlines only, so a bitmap emoji font is of no use.
    let has_outline = |bytes: &[u8], index: u32| {
        let font = skrifa::FontRef::from_index(bytes, index).ok()?;
        font.outline_glyphs().get(font.charmap().map(missing)?).map(drop)
    };
    faces.into_iter().find(|face| INSTALLED.with_face_data(face.id, has_outline).flatten().is_some())
}

//! Inter in two weights, and Phosphor's icons.

use bevy_egui::egui::{FontData, FontDefinitions, FontFamily, FontId, FontTweak, epaint::text::VariationCoords};
use skrifa::MetadataProvider;

const INTER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf"));

/// `build/font.rs` keeps no weight below 400.
const REGULAR: f32 = 430.0;
const BOLD: f32 = 660.0;

/// The whole font has Greek and Cyrillic too. A browser draws those with fonts of its own.
const FACES: &[&[u8]] = cfg_select! {
    target_arch = "wasm32" => &[INTER],
    _ => &[INTER, damascene_fonts_inter::INTER_VARIABLE],
};

egui_phosphor::subset! {
    pub mod icons {
        use bold::{
            ARROW_FAT_UP, ARROW_LEFT, ARROW_RIGHT, LIST_NUMBERS, GRADUATION_CAP, LIST_CHECKS, PUZZLE_PIECE,
            CPU, TREND_DOWN, TREND_UP, FILM_STRIP, PERCENT, CALENDAR_CHECK, DOWNLOAD_SIMPLE, LINK, MAGNIFYING_GLASS_MINUS, MAGNIFYING_GLASS_PLUS, SHARE_NETWORK, UPLOAD_SIMPLE,
            ARROW_CLOCKWISE, BACKSPACE, CARDS, CHART_LINE, EYE, LIGHTBULB,
            CARET_LINE_LEFT, CARET_LINE_RIGHT, ERASER, FOLDER_OPEN, HAND_GRABBING,
            MAGNIFYING_GLASS, ARROW_U_UP_LEFT, ARROW_U_UP_RIGHT, ARROWS_DOWN_UP, BOMB, CARET_DOWN, CARET_LEFT, CARET_RIGHT, CARET_UP, CHECK,
            BROADCAST, COPY, DEVICES, SQUARES_FOUR,
            FLAG, GEAR, HANDSHAKE, HOUSE, LIST, MINUS, PAUSE, PLAY, PLUS, QUESTION, SHOVEL, SIGN_OUT,
            SLIDERS_HORIZONTAL, SPEAKER_HIGH, SPEAKER_SLASH, STAR, TIMER, TRASH, TROPHY, USER, USER_MINUS, USER_PLUS, USERS, FLAG_CHECKERED, INFO, WARNING, X,
        };
    }
}

pub fn text(size: f32, bold: bool) -> FontId {
    FontId::new(size, if bold { FontFamily::Name("bold".into()) } else { FontFamily::Proportional })
}

/// Icons have a family of their own, since Inter has glyphs at their code points.
pub fn icon(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

pub fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    icons::bold::add_to_fonts(&mut fonts);
    fonts.families.insert(icon(0.0).family, fonts.font_data.keys().cloned().collect());
    for (name, weight, bold) in [("inter", REGULAR, false), ("inter-bold", BOLD, true)] {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        let family = fonts.families.entry(text(0.0, bold).family).or_default();
        family.clear();
        for (index, face) in FACES.iter().enumerate() {
            // Hinting a font begins with a study of all its glyphs, so only the small one gets it.
            let (name, tweak) = (format!("{name}-{index}"), FontTweak { hinting: Some(index == 0), ..tweak.clone() });
            fonts.font_data.insert(name.clone(), FontData::from_static(face).tweak(tweak).into());
            family.push(name);
        }
    }
    fonts.families.insert(FontFamily::Monospace, vec!["inter-0".into()]);
    fonts
}

/// The characters of `text` that Inter lacks: in a name they may be of any script.
pub fn missing(text: &str) -> Vec<char> {
    if text.is_ascii() {
        return Vec::new();
    }
    let Some(inter) = FACES.last().and_then(|face| skrifa::FontRef::new(face).ok()) else { return Vec::new() };
    let glyphs = inter.charmap();
    text.chars().filter(|&c| !c.is_ascii() && glyphs.map(c).is_none()).collect()
}

#[test]
fn the_subset_has_the_whole_fonts_outlines_at_both_weights() {
    use skrifa::{FontRef, instance::Size, outline::pen::SvgPen};
    let [subset, whole] = [INTER, damascene_fonts_inter::INTER_VARIABLE].map(|bytes| FontRef::new(bytes).unwrap());
    for weight in [REGULAR, BOLD] {
        for (letter, _) in subset.charmap().mappings() {
            let outline = |font: &FontRef| {
                let glyph = font.outline_glyphs().get(font.charmap().map(letter).unwrap()).unwrap();
                let mut pen = SvgPen::new();
                glyph.draw((Size::unscaled(), &font.axes().location([("wght", weight)])), &mut pen).unwrap();
                pen.to_string()
            };
            assert_eq!(outline(&subset), outline(&whole), "U+{letter:04X} at {weight}");
        }
    }
}

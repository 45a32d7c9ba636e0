//! The colours in use, chosen from `assets/config/themes.ron`.

use crate::settings::Accent;
use bevy_egui::egui::Color32;
use serde::Deserialize;
use std::{collections::BTreeMap, sync::LazyLock};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Colours {
    pub dark: bool,
    pub high_contrast: bool,
    pub background: Color32,
    /// Cards and dialogs.
    pub surface: Color32,
    /// Plain buttons and wells.
    pub raised: Color32,
    pub line: Color32,
    pub text: Color32,
    /// Text of less weight.
    pub soft: Color32,
    pub danger: Color32,
    pub good: Color32,
    /// Eight that differ, and can each be read on the surface.
    pub series: [Color32; 8],
    pub accent: Color32,
    /// Text on the accent, and on danger.
    pub on_accent: Color32,
    /// A faint accent to write on.
    pub wash: Color32,
    /// Covered cells and card backs.
    pub tile: Color32,
}

/// A colour written as `#rrggbb`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Hex(pub Color32);

impl TryFrom<String> for Hex {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Color32::from_hex(&text).map(Self).map_err(|_| format!("{text} is no colour"))
    }
}

#[derive(Deserialize)]
struct Scheme {
    background: Hex,
    surface: Hex,
    raised: Hex,
    line: Hex,
    text: Hex,
    soft: Hex,
    danger: Hex,
    good: Hex,
    series: Vec<Hex>,
}

#[derive(Deserialize)]
struct Themes {
    light: Scheme,
    dark: Scheme,
    light_contrast: Scheme,
    dark_contrast: Scheme,
    accents: BTreeMap<Accent, [(Hex, Hex); 2]>,
}

static THEMES: LazyLock<Themes> =
    LazyLock::new(|| ron::from_str(include_str!("../../../assets/config/themes.ron")).expect("the themes are valid"));

impl Colours {
    pub fn accents() -> impl Iterator<Item = Accent> {
        THEMES.accents.keys().copied()
    }

    pub fn new(dark: bool, high_contrast: bool, accent: Accent) -> Self {
        let scheme = match (dark, high_contrast) {
            (false, false) => &THEMES.light,
            (true, false) => &THEMES.dark,
            (false, true) => &THEMES.light_contrast,
            (true, true) => &THEMES.dark_contrast,
        };
        let (Hex(accent), Hex(tile)) = THEMES.accents[&accent][usize::from(dark)];
        let accent = if high_contrast { accent.lerp_to_gamma(scheme.text.0, 0.35) } else { accent };
        Self {
            dark,
            high_contrast,
            background: scheme.background.0,
            surface: scheme.surface.0,
            raised: scheme.raised.0,
            line: scheme.line.0,
            text: scheme.text.0,
            soft: scheme.soft.0,
            danger: scheme.danger.0,
            good: scheme.good.0,
            series: std::array::from_fn(|index| scheme.series[index].0),
            accent,
            on_accent: if dark { scheme.background.0 } else { Color32::WHITE },
            wash: scheme.surface.0.lerp_to_gamma(tile, 0.24),
            tile,
        }
    }
}

/// WCAG's contrast ratio.
#[cfg(test)]
pub fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] =
        [a, b].map(bevy_egui::egui::Rgba::from).map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn all_text_has_enough_contrast_in_every_theme() {
    for (dark, high_contrast) in [(false, false), (true, false), (false, true), (true, true)] {
        for c in Colours::accents().map(|accent| Colours::new(dark, high_contrast, accent)) {
            let inks = [c.text, c.soft, c.accent, c.danger, c.good];
            let pairs =
                inks.into_iter().flat_map(|ink| [c.background, c.surface, c.raised, c.wash].map(|on| (ink, on)));
            let special = [(c.on_accent, c.accent), (c.on_accent, c.danger)];
            for (ink, on) in pairs.chain(special).chain(c.series.map(|ink| (ink, c.surface))) {
                assert!(contrast(ink, on) >= if high_contrast { 7.0 } else { 4.5 }, "{ink:?} on {on:?}");
            }
            assert!(contrast(c.text, c.tile) >= 4.0, "marks on {:?}", c.tile);
        }
    }
}

//! Subsets the text font, which makes it small to download and quick to lay text out in.

use super::Result;
use read_fonts::{FontRef, collections::IntSet};
use skera::{Plan, SubsetFlags};

/// Latin with its common accents, and punctuation.
const ALWAYS: [std::ops::RangeInclusive<u32>; 3] = [0x20..=0x17f, 0x218..=0x21b, 0x2010..=0x2026];
/// Characters that the code draws and that no translated message contains.
const SIGNS: &str = "−∞±→↑∆␣\u{fffd}";

/// The font reduced to the glyphs of `text`, in both upper and lower case, and those of `ALWAYS` and `SIGNS`.
pub fn subset(text: &str) -> Result<Vec<u8>> {
    let font = FontRef::new(damascene_fonts_inter::INTER_VARIABLE).map_err(|cause| cause.to_string())?;
    let used = [text, &text.to_uppercase(), SIGNS].concat();
    let plan = Plan::new(
        &IntSet::empty(),
        &ALWAYS.into_iter().flatten().chain(used.chars().map(u32::from)).collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &IntSet::empty(),
        &IntSet::all(),
        &skera::DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
        &IntSet::all(),
        &IntSet::all(),
    );
    Ok(skera::subset_font(&font, &plan).map_err(|cause| cause.to_string())?)
}

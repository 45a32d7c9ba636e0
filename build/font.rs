//! Subsets the text font, which makes it small to download and quick to lay text out in.

use super::Result;
use read_fonts::{
    FontData, FontRef, TableProvider,
    collections::IntSet,
    tables::variations::{PackedPointNumbers, TupleIndex, TupleVariationCount},
    types::{GlyphId, Tag},
};
use skera::{Plan, SubsetFlags};
use std::ops::{Range, RangeInclusive};

/// Latin with its common accents, and punctuation.
const ALWAYS: [RangeInclusive<u32>; 3] = [0x20..=0x17f, 0x218..=0x21b, 0x2010..=0x2026];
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
    let mut subset = skera::subset_font(&font, &plan).map_err(|cause| cause.to_string())?;
    for bytes in unused_variations(&subset).map_err(|cause| cause.to_string())? {
        subset[bytes].fill(0);
    }
    Ok(subset)
}

/// Where the font says how its glyphs change at other optical sizes, and at weights below regular. The app asks for
/// neither, and skera cannot leave them out, but zeros compress to nothing.
fn unused_variations(bytes: &[u8]) -> std::result::Result<Vec<Range<usize>>, read_fonts::ReadError> {
    let font = FontRef::new(bytes)?;
    let (gvar, axes) = (font.gvar()?, font.fvar()?.axes()?);
    let mut unused = Vec::new();
    for glyph in (0..font.maxp()?.num_glyphs()).map(GlyphId::from) {
        let (Some(data), Some(variations)) = (gvar.data_for_gid(glyph)?, gvar.glyph_variation_data(glyph)?) else {
            continue;
        };
        // A count and an offset are followed by a header for each variation, and at that offset by their deltas.
        let mut deltas = FontData::new(&data.as_bytes()[data.read_at::<u16>(2)?.into()..]);
        if data.read_at::<TupleVariationCount>(0)?.shared_point_numbers() {
            deltas = PackedPointNumbers::split_off_front(deltas).1;
        }
        let (mut header, mut start) = (4, deltas.as_bytes().as_ptr().addr() - bytes.as_ptr().addr());
        for variation in variations.tuples() {
            let (length, index) = (usize::from(data.read_at::<u16>(header)?), data.read_at::<TupleIndex>(header + 2)?);
            let is_used = axes.iter().zip(variation.peak().values()).all(|(axis, peak)| {
                let peak = peak.get().to_f32();
                if axis.axis_tag() == Tag::new(b"wght") { peak >= 0.0 } else { peak == 0.0 }
            });
            if !is_used {
                unused.push(start..start + length);
            }
            let tuples = usize::from(index.embedded_peak_tuple()) + 2 * usize::from(index.intermediate_region());
            header += 4 + 2 * axes.len() * tuples;
            start += length;
        }
    }
    Ok(unused)
}

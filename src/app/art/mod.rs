//! Art, drawn from its outlines at the exact size in pixels at which it is shown, so it is crisp at any size and DPI.

mod drawing;

use bevy_egui::egui::{self, Color32, ColorImage, Context, Id, Rect, TextureHandle, Ui, Vec2};
use drawing::DRAWINGS;
use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Mutex, PoisonError},
};
use vello_cpu::{
    Pixmap, RenderContext,
    color::palette::css::WHITE,
    kurbo::{self, Shape},
};

/// Every WebGL2 device takes a texture of this side; larger art is stretched.
const LARGEST: f32 = 2048.0;

/// A drawing, or a plain white shape to be tinted. Roundness and width are in per cent of the shorter side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Drawing(usize),
    Solid,
    Rounded(u8),
    Outline { round: u8, width: u8 },
}

impl Art {
    pub const DISC: Self = Self::Rounded(50);

    /// The file `assets/art/NAME.svg`.
    pub fn named(name: &str) -> Self {
        let found = Self::find(name);
        debug_assert!(found.is_some(), "there is no art named {name}");
        found.unwrap_or(Self::Solid)
    }

    /// A player's picture, by its index.
    pub fn avatar(index: u32) -> Self {
        Self::named(&format!("animals/{index}"))
    }

    /// A game's picture, by the game's id.
    pub fn card(game: &str) -> Self {
        Self::named(&format!("cards/{game}"))
    }

    /// Like [`Self::named`], for art that there may not be.
    pub fn find(name: &str) -> Option<Self> {
        DRAWINGS.iter().position(|drawing| drawing.name == name).map(Self::Drawing)
    }

    /// The largest part of `rect` that has this art's proportions.
    pub fn fit(self, rect: Rect) -> Rect {
        let Self::Drawing(index) = self else { return rect };
        let size = Vec2::from(DRAWINGS[index].size);
        Rect::from_center_size(rect.center(), size * (rect.size() / size).min_elem())
    }

    pub(super) fn render(self, [width, height]: [u16; 2]) -> Pixmap {
        let mut canvas = RenderContext::new(width, height);
        let whole = kurbo::Rect::new(0.0, 0.0, width.into(), height.into());
        let part = |percent: u8| f64::from(width.min(height)) * f64::from(percent) / 100.0;
        canvas.set_paint(WHITE);
        match self {
            Self::Drawing(index) => DRAWINGS[index].draw(&mut canvas),
            Self::Solid => canvas.fill_rect(&whole),
            Self::Rounded(round) => canvas.fill_path(&whole.to_rounded_rect(part(round)).to_path(0.1)),
            Self::Outline { round, width } => {
                let width = part(width).round().max(1.0);
                let middle = whole.inset(-width / 2.0).to_rounded_rect((part(round) - width / 2.0).max(0.0));
                canvas.set_stroke(kurbo::Stroke::new(width).with_join(kurbo::Join::Miter));
                canvas.stroke_path(&middle.to_path(0.1));
            }
        }
        let mut pixmap = Pixmap::new(width, height);
        canvas.flush();
        canvas.render(&mut pixmap, &mut vello_cpu::Resources::new());
        pixmap
    }

    /// Shows it through egui, for menus and dialogs, fitted into `rect`.
    pub fn paint(self, ui: &Ui, rect: Rect) {
        if !ui.is_rect_visible(rect) {
            return;
        }
        let (pixels, size) = snap(self.fit(rect), ui.pixels_per_point());
        let texture = texture(ui, Id::new((self, size)), || {
            ColorImage::from_rgba_premultiplied(size.map(usize::from), self.render(size).data_as_u8_slice())
        });
        paint_texture(ui, &texture, pixels / ui.pixels_per_point());
    }
}

/// `rect` in whole pixels, and the size of a texture for it.
pub(super) fn snap(rect: Rect, pixels_per_point: f32) -> (Rect, [u16; 2]) {
    let size = (rect.size() * pixels_per_point).round().max(Vec2::ONE);
    let pixels = Rect::from_min_size((rect.min * pixels_per_point).round(), size);
    (pixels, [size.x, size.y].map(|side| side.min(LARGEST) as u16))
}

pub(super) fn paint_texture(ui: &Ui, texture: &TextureHandle, rect: Rect) {
    ui.painter().image(texture.id(), rect, Rect::from_min_size(egui::Pos2::ZERO, Vec2::ONE), Color32::WHITE);
}

type Textures = Arc<Mutex<Cache<Id, TextureHandle>>>;

fn with_textures<T>(ctx: &Context, work: impl FnOnce(&mut Cache<Id, TextureHandle>) -> T) -> T {
    let textures = ctx.data_mut(|data| data.get_temp_mut_or_default::<Textures>(Id::NULL).clone());
    work(&mut textures.lock().unwrap_or_else(PoisonError::into_inner))
}

/// An egui texture that is made once and kept while it is in use.
pub(super) fn texture(ctx: &Context, id: Id, make: impl FnOnce() -> ColorImage) -> TextureHandle {
    with_textures(ctx, |cache| cache.get(id, || ctx.load_texture("art", make(), egui::TextureOptions::LINEAR)))
}

pub(super) fn sweep_textures(ctx: &Context) {
    with_textures(ctx, Cache::sweep);
}

/// Keeps what recent frames have used, so that resizing the window does not pile up pictures.
pub(super) struct Cache<K, V> {
    entries: HashMap<K, (V, u64)>,
    frame: u64,
}

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self { entries: HashMap::new(), frame: 0 }
    }
}

impl<K: Hash + Eq, V: Clone> Cache<K, V> {
    /// How many unused entries may wait for another use.
    const SPARE: usize = 32;

    pub fn get(&mut self, key: K, make: impl FnOnce() -> V) -> V {
        let (value, used) = self.entries.entry(key).or_insert_with(|| (make(), 0));
        *used = self.frame;
        value.clone()
    }

    /// Ends a frame.
    pub fn sweep(&mut self) {
        if self.entries.values().filter(|(_, used)| *used < self.frame).count() > Self::SPARE {
            self.entries.retain(|_, (_, used)| *used == self.frame);
        }
        self.frame += 1;
    }
}

#[test]
fn every_drawing_renders_to_a_picture() {
    for (index, drawing) in DRAWINGS.iter().enumerate() {
        let inked = Art::Drawing(index).render([40, 40]).data().iter().filter(|pixel| pixel.a > 0).count();
        assert!(inked > 10, "{} is blank", drawing.name);
    }
}

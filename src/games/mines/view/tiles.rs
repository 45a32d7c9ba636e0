//! Draws the cells, in the theme's colours or in the classic grey skin.

use super::{field::Field, mark::Mark, ripple::Ripple, speech::CellState};
use crate::{
    app::{
        art::Art,
        kit::{self, icon},
        semantics::{self, Kind},
        sprites::SpritePool,
        theme::{Colours, Themed},
    },
    games::mines::{
        Options,
        grid::Cell,
        rules::{Face, Mines},
    },
    play::Rules,
};
use bevy_egui::egui::{Color32, Rect, Ui, Vec2, emath::easing};

const TILE: Art = Art::Rounded(16);
/// A red flag stands out on this, whatever the accent.
const FLAGGED: Color32 = Color32::from_rgb(0xff, 0xe2, 0x9e);
/// What the neighbours of a number that is pointed at are tinted with.
const LIGHT: Color32 = Color32::from_rgba_premultiplied(0x50, 0x48, 0x1c, 0x50);
const CLASSIC_GROUND: Color32 = Color32::from_gray(0xc6);
const CLASSIC_LINES: Color32 = Color32::from_gray(0x80);
const CLASSIC_NUMBERS: [Color32; 8] = [
    Color32::from_rgb(0x00, 0x00, 0xf0),
    Color32::from_rgb(0x00, 0x66, 0x00),
    Color32::from_rgb(0xc8, 0x00, 0x00),
    Color32::from_rgb(0x00, 0x00, 0x78),
    Color32::from_rgb(0x78, 0x00, 0x00),
    Color32::from_rgb(0x00, 0x66, 0x66),
    Color32::BLACK,
    Color32::from_gray(0x55),
];

#[derive(Clone, Copy)]
enum Layer {
    Backing,
    Ground,
    GroundLight,
    Number,
    Edge,
    Cover,
    CoverLight,
    Mark,
    Cross,
    Cursor,
}

/// What the field shows in one frame.
pub struct Scene<'a> {
    pub game: &'a Mines,
    pub options: &'a Options,
    /// Without one, nothing moves.
    pub ripple: Option<&'a Ripple>,
    pub pressed: &'a [Cell],
    pub cursor: Option<Cell>,
    pub marks: &'a [(Cell, Mark)],
}

impl Scene<'_> {
    pub fn draw(&self, ui: &Ui, field: &Field, sprites: &mut SpritePool) {
        let (game, start) = (self.game, self.game.fixed_board().map(|given| given.start));
        self.describe(ui, field, start, sprites);
        let ui = &field.clipped(ui);
        let pointed = ui.pointer_hover_pos().and_then(|at| field.cell_at(at)).filter(|_| game.outcome().is_none());
        let lit = self.cursor.or(pointed).filter(|&cell| matches!(game.faces()[cell], Face::Number(1..)));
        let mut painter = Painter::new(ui, field, self.options.classic_skin, sprites);
        painter.backing();
        for (cell, &face) in game.faces().iter().enumerate() {
            let rect = field.tile(cell);
            let age = self.ripple.filter(|_| self.options.animation).map_or(1.0, |ripple| ripple.age(ui, cell));
            if self.pressed.contains(&cell) {
                painter.sunk(rect);
            } else if start == Some(cell) && face == Face::Covered {
                painter.put(Layer::Cover, TILE, rect, painter.colours.text, 1.0);
                let size = (rect.height() * 0.7).floor();
                kit::paint_icon(ui, icon::SHOVEL, rect.center(), size, painter.colours.background);
            } else if matches!(face, Face::Covered | Face::Flag | Face::Question | Face::WrongFlag) {
                painter.cover(rect, face, pointed == Some(cell));
            } else {
                painter.ground(rect, face, age);
            }
            let is_dimmed = self.options.dim_satisfied && game.is_underway() && game.is_satisfied(cell);
            painter.content(rect, face, easing::back_out(age), is_dimmed);
            if lit.is_some_and(|number| game.grid().touch(number, cell)) {
                let layer = if matches!(face, Face::Number(_)) { Layer::GroundLight } else { Layer::CoverLight };
                painter.put(layer, TILE, rect, LIGHT, 1.0);
                semantics::note(ui, Kind::Text, rect, || ("Lit".into(), field.name(cell)));
            }
            if self.cursor == Some(cell) {
                let ink = if self.options.classic_skin { Color32::BLACK } else { painter.colours.text };
                painter.put(Layer::Cursor, Art::Outline { round: 20, width: 9 }, rect.expand(field.gap()), ink, 1.0);
            }
        }
    }

    fn describe(&self, ui: &Ui, field: &Field, start: Option<Cell>, sprites: &mut SpritePool) {
        let mut marked = vec![None; field.grid.cells()];
        for &(cell, mark) in self.marks {
            marked[cell] = Some(mark);
        }
        field.geometry.show(ui, sprites, tr!("mines-field"), self.cursor.map(|cell| field.spot(cell)), |spot| {
            let cell = field.cell(spot);
            let (face, is_pressed, is_start) =
                (self.game.faces()[cell], self.pressed.contains(&cell), start == Some(cell));
            CellState { spot, place: field.grid.place(cell), face, is_pressed, is_start, mark: marked[cell] }
        });
    }
}

struct Painter<'a> {
    field: &'a Field,
    sprites: &'a mut SpritePool,
    colours: Colours,
    is_classic: bool,
    digits: [Art; 8],
    flag: Art,
    mine: Art,
    classic_cover: Art,
}

impl<'a> Painter<'a> {
    fn new(ui: &Ui, field: &'a Field, is_classic: bool, sprites: &'a mut SpritePool) -> Self {
        let digits = std::array::from_fn(|index| Art::named(&format!("mines/{}", index + 1)));
        let [flag, mine, classic_cover] = ["mines/flag", "mines/mine", "mines/classic-cover"].map(Art::named);
        Self { field, sprites, colours: ui.colours(), is_classic, digits, flag, mine, classic_cover }
    }

    fn put(&mut self, layer: Layer, art: Art, rect: Rect, tint: Color32, scale: f32) {
        self.sprites.put(layer as u8, art, rect).tint(tint).scale(scale);
    }

    fn backing(&mut self) {
        let (field, colours) = (self.field, self.colours);
        if self.is_classic {
            self.put(Layer::Backing, Art::Solid, field.rect(), CLASSIC_LINES, 1.0);
        } else if !colours.dark && !colours.high_contrast {
            let backing = Rect::from_min_max(field.rect().min - Vec2::splat(field.gap()), field.rect().max);
            let ink = colours.line.lerp_to_gamma(colours.raised, 0.5);
            self.sprites.panel(Layer::Backing as u8, backing, 0.2 * field.geometry.pitch, ink, field.density);
        }
    }

    fn sunk(&mut self, rect: Rect) {
        if self.is_classic {
            return self.ground(rect, Face::Number(0), 1.0);
        }
        self.put(Layer::Cover, TILE, rect, self.colours.tile.lerp_to_gamma(self.colours.surface, 0.55), 0.92);
    }

    fn cover(&mut self, rect: Rect, face: Face, is_pointed: bool) {
        if self.is_classic {
            return self.put(Layer::Cover, self.classic_cover, rect, Color32::WHITE, 1.0);
        }
        let fill = if matches!(face, Face::Flag | Face::WrongFlag) { FLAGGED } else { self.colours.tile };
        let edge =
            if self.colours.high_contrast { self.colours.line } else { fill.lerp_to_gamma(Color32::BLACK, 0.25) };
        let fill = if is_pointed { fill.lerp_to_gamma(Color32::WHITE, 0.2) } else { fill };
        self.put(Layer::Edge, TILE, rect, edge, 1.0);
        self.put(Layer::Cover, TILE, rect.with_max_y(rect.bottom() - self.field.part(0.06)), fill, 1.0);
    }

    /// An open cell, whose cover shrinks away as `age` goes from 0 to 1.
    fn ground(&mut self, rect: Rect, face: Face, age: f32) {
        let colours = self.colours;
        if self.is_classic {
            let inside = Rect::from_min_max(rect.min + Vec2::splat(self.field.part(0.04)), rect.max);
            let fill = if face == Face::Exploded { Color32::RED } else { CLASSIC_GROUND };
            return self.put(Layer::Ground, Art::Solid, inside, fill, 1.0);
        }
        let fill = match face {
            Face::Exploded => colours.danger,
            Face::Mine if colours.dark => colours.soft,
            _ => colours.surface,
        };
        self.put(Layer::Ground, TILE, rect, fill, 1.0);
        if colours.high_contrast {
            self.put(Layer::Number, Art::Outline { round: 16, width: 2 }, rect, Color32::GRAY, 1.0);
        }
        if age < 1.0 {
            self.put(Layer::Cover, TILE, rect, colours.tile, 1.0 - age);
        }
    }

    /// The number, flag or mine. `pop` is its scale while it appears.
    fn content(&mut self, rect: Rect, face: Face, pop: f32, is_dimmed: bool) {
        let top = rect.with_max_y(rect.bottom() - self.field.part(0.06));
        let (mark, inside) =
            (Rect::from_center_size(top.center(), Vec2::splat(top.height() * 0.86)), rect.shrink(self.field.gap()));
        let (inks, text, ground) = match self.is_classic {
            true => (CLASSIC_NUMBERS, Color32::BLACK, CLASSIC_GROUND),
            false => (self.colours.series, self.colours.text, self.colours.surface),
        };
        match face {
            Face::Covered | Face::Number(0) => {}
            Face::Number(number) => {
                let index = usize::from(number - 1);
                let ink = inks[index].lerp_to_gamma(ground, if is_dimmed { 0.7 } else { 0.0 });
                self.put(Layer::Number, self.digits[index], rect, ink, 1.0);
            }
            Face::Flag => self.put(Layer::Mark, self.flag, mark, Color32::WHITE, pop),
            Face::Question => self.put(Layer::Mark, Art::named("mines/question"), mark, text, pop),
            Face::Mine => self.put(Layer::Number, self.mine, inside, Color32::WHITE, pop),
            Face::Exploded => {
                let burst = rect.expand(self.field.part(0.2));
                self.put(Layer::Mark, Art::named("mines/burst"), burst, Color32::WHITE, pop);
                self.put(Layer::Cross, self.mine, inside, Color32::WHITE, 1.0);
            }
            Face::WrongFlag => {
                self.put(Layer::Mark, self.flag, mark, Color32::WHITE, 1.0);
                self.put(Layer::Cross, Art::named("mines/cross"), mark, Color32::WHITE, pop);
            }
        }
    }
}

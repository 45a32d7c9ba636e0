//! The minefield on screen.

use super::{mark::Mark, speech::CellState};
use crate::{
    app::{
        art::Art,
        board::{BoardLayout, Geometry, LayoutRequest, Spot},
        kit::{self, icon},
        sprites::SpritePool,
        theme::Themed,
    },
    games::mines::{
        grid::{Cell, Grid},
        rules::{Face, Mines},
    },
};
use bevy_egui::egui::{Color32, Key, Pos2, Rect, Ui, Vec2, emath::GuiRounding, emath::easing, vec2};

const MAX_CELL_SIZE: f32 = 64.0;
pub const HEAD: f32 = 50.0;
/// The foot's least height, which a hint's sentence needs, and the most that it can use.
const FOOT: (f32, f32) = (136.0, 184.0);
const TILE: Art = Art::Rounded(16);

#[derive(Clone, Copy)]
enum Layer {
    Backing,
    Ground,
    Number,
    Edge,
    Cover,
    Mark,
    Cross,
    Cursor,
}

pub struct Field {
    geometry: Geometry,
    /// Device pixels to a point.
    density: f32,
    grid: Grid,
    /// A long field lies along the window, so that Expert fits an upright phone.
    turned: bool,
}

impl Field {
    fn shape(ui: &Ui, grid: Grid) -> (Spot, bool) {
        let turned = grid.width > grid.height && ui.max_rect().aspect_ratio() < 0.85;
        (if turned { (grid.height, grid.width) } else { (grid.width, grid.height) }, turned)
    }

    /// How many columns and rows it has on screen.
    fn cells(ui: &Ui, grid: Grid) -> Vec2 {
        let ((columns, rows), _) = Self::shape(ui, grid);
        vec2(columns as f32, rows as f32)
    }

    pub fn layout(ui: &Ui, grid: Grid) -> BoardLayout {
        let cells = Self::cells(ui, grid);
        let request =
            LayoutRequest { board: cells * MAX_CELL_SIZE, head: HEAD, foot: FOOT, panel: LayoutRequest::NARROW_PANEL };

        // A field that a phone will zoom into takes all the room, whatever its own shape.
        let is_cramped = ui.max_rect().size().min_elem() < 560.0 && cells.max_elem() > 10.0;
        if is_cramped { BoardLayout::filled(ui, request) } else { BoardLayout::new(ui, request) }
    }

    pub fn new(ui: &Ui, grid: Grid) -> Self {
        let ((columns, rows), turned) = Self::shape(ui, grid);
        let geometry = Geometry::new(ui, Self::layout(ui, grid).board, columns, rows);
        Self { geometry, density: ui.pixels_per_point(), grid, turned }
    }

    /// As much of it as is in view.
    pub fn rect(&self) -> Rect {
        self.geometry.rect
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        self.cell_on(self.geometry.spot_at(point)?)
    }

    pub fn cell_on(&self, spot: Spot) -> Option<Cell> {
        self.geometry.has(spot).then(|| self.cell(spot))
    }

    /// A cell's middle, in columns and rows on screen.
    pub fn place(&self, cell: Cell) -> Vec2 {
        let (column, row) = self.spot(cell);
        vec2(column as f32 + 0.5, row as f32 + 0.5)
    }

    /// A cell with the gap after it.
    pub fn whole_cell(&self, cell: Cell) -> Rect {
        self.geometry.cell(self.spot(cell))
    }

    pub fn tile(&self, cell: Cell) -> Rect {
        let whole = self.whole_cell(cell);
        Rect::from_min_size(whole.min, whole.size() - Vec2::splat(self.part(0.05)))
    }

    /// A share of a cell's side, in whole pixels.
    fn part(&self, share: f32) -> f32 {
        (self.geometry.pitch * share).round_to_pixels(self.density).max(1.0 / self.density)
    }

    /// What tests call a cell.
    pub fn name(&self, cell: Cell) -> String {
        let (x, y) = self.grid.place(cell);
        format!("{x},{y}")
    }

    /// For drawing on the field, and not beyond the view.
    pub fn clipped(&self, ui: &Ui) -> Ui {
        self.geometry.clipped(ui)
    }

    pub fn step(&self, from: Cell, key: Key) -> Option<Cell> {
        self.geometry.step(self.spot(from), key).map(|spot| self.cell(spot))
    }

    fn cell(&self, (column, row): Spot) -> Cell {
        if self.turned { self.grid.cell(row, column) } else { self.grid.cell(column, row) }
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        let (x, y) = self.grid.place(cell);
        if self.turned { (y, x) } else { (x, y) }
    }

    pub fn draw(
        &self,
        ui: &Ui,
        game: &Mines,
        ripple: &Ripple,
        pressed: &[Cell],
        cursor: Option<Cell>,
        marks: &[(Cell, Mark)],
        sprites: &mut SpritePool,
    ) {
        let (colours, part) = (ui.colours(), |share| self.part(share));
        let (gap, edge) = (part(0.05), part(0.06));
        let pointed =
            if game.outcome().is_none() { ui.pointer_hover_pos().and_then(|at| self.cell_at(at)) } else { None };
        let edge_ink =
            if colours.high_contrast { colours.line } else { colours.tile.lerp_to_gamma(Color32::BLACK, 0.25) };
        let [flag, mine, question] = ["mines/flag", "mines/mine", "mines/question"].map(Art::named);
        let digits: [Art; 8] = std::array::from_fn(|index| Art::named(&format!("mines/{}", index + 1)));

        let start = game.fixed_board().map(|given| given.start);
        let mut marked = vec![None; self.grid.cells()];
        for &(cell, mark) in marks {
            marked[cell] = Some(mark);
        }
        self.geometry.show(ui, sprites, tr!("mines-field"), cursor.map(|cell| self.spot(cell)), |spot| {
            let cell = self.cell(spot);
            let (face, is_pressed, is_start) = (game.faces()[cell], pressed.contains(&cell), start == Some(cell));
            CellState { spot, place: self.grid.place(cell), face, is_pressed, is_start, mark: marked[cell] }
        });
        let ui = &self.clipped(ui);
        if !colours.dark && !colours.high_contrast {
            let backing =
                Rect::from_min_size(self.rect().min - Vec2::splat(gap), self.rect().size() + Vec2::splat(gap));
            let ink = colours.line.lerp_to_gamma(colours.raised, 0.5);
            sprites.panel(Layer::Backing as u8, backing, 0.2 * self.geometry.pitch, ink, self.density);
        }
        for (cell, &face) in game.faces().iter().enumerate() {
            let rect = self.tile(cell);
            let mut put = |layer: Layer, art: Art, rect: Rect, tint: Color32, scale: f32| {
                sprites.put(layer as u8, art, rect).tint(tint).scale(scale);
            };
            let age = ripple.age(ui, cell);
            let pop = easing::back_out(age);
            let covered = matches!(face, Face::Covered | Face::Flag | Face::Question | Face::WrongFlag);
            let top = rect.with_max_y(rect.bottom() - edge);
            if pressed.contains(&cell) {
                put(Layer::Cover, TILE, rect, colours.tile.lerp_to_gamma(colours.surface, 0.55), 0.92);
            } else if start == Some(cell) && face == Face::Covered {
                put(Layer::Cover, TILE, rect, colours.text, 1.0);
                kit::paint_icon(ui, icon::SHOVEL, rect.center(), (rect.height() * 0.7).floor(), colours.background);
            } else if covered {
                let glow = if pointed == Some(cell) { 0.2 } else { 0.0 };
                put(Layer::Edge, TILE, rect, edge_ink, 1.0);
                put(Layer::Cover, TILE, top, colours.tile.lerp_to_gamma(Color32::WHITE, glow), 1.0);
            } else {
                let ground = match face {
                    Face::Exploded => colours.danger,
                    Face::Mine if colours.dark => colours.soft,
                    _ => colours.surface,
                };
                put(Layer::Ground, TILE, rect, ground, 1.0);
                if colours.high_contrast {
                    put(Layer::Number, Art::Outline { round: 16, width: 2 }, rect, Color32::GRAY, 1.0);
                }
                if age < 1.0 {
                    put(Layer::Cover, TILE, rect, colours.tile, 1.0 - age);
                }
            }
            let mark = Rect::from_center_size(top.center(), Vec2::splat(top.height() * 0.86));
            match face {
                Face::Covered | Face::Number(0) => {}
                Face::Number(number) => {
                    let index = usize::from(number - 1);
                    put(Layer::Number, digits[index], rect, colours.series[index], 1.0);
                }
                Face::Flag => put(Layer::Mark, flag, mark, Color32::WHITE, pop),
                Face::Question => put(Layer::Mark, question, mark, colours.text, pop),
                Face::Mine => put(Layer::Number, mine, rect.shrink(gap), Color32::WHITE, pop),
                Face::Exploded => {
                    put(Layer::Mark, Art::named("mines/burst"), rect.expand(part(0.2)), Color32::WHITE, pop);
                    put(Layer::Cross, mine, rect.shrink(gap), Color32::WHITE, 1.0);
                }
                Face::WrongFlag => {
                    put(Layer::Mark, flag, mark, Color32::WHITE, 1.0);
                    put(Layer::Cross, Art::named("mines/cross"), mark, Color32::WHITE, pop);
                }
            }
            if cursor == Some(cell) {
                put(Layer::Cursor, Art::Outline { round: 20, width: 9 }, rect.expand(gap), colours.text, 1.0);
            }
        }
    }
}

/// When each cell changed on screen: a move spreads outward from where it was made.
#[derive(Default)]
pub struct Ripple(Vec<(Face, Option<f64>)>);

impl Ripple {
    pub fn new(game: &Mines) -> Self {
        Self(game.faces().iter().map(|&face| (face, None)).collect())
    }

    /// Notes the cells that have changed since the last call.
    pub fn spread(&mut self, game: &Mines, now: f64) {
        let (grid, from) = (game.grid(), game.focus());

        let seconds_a_cell = if game.outcome().is_some() { 0.5 } else { 0.15 } / grid.width.max(grid.height) as f64;
        for (cell, (shown, &face)) in
            self.0.iter_mut().zip(game.faces()).enumerate().filter(|(_, (old, new))| old.0 != **new)
        {
            let ((x, y), (from_x, from_y)) = (grid.place(cell), grid.place(from));
            let distance = (x.abs_diff(from_x) as f64).hypot(y.abs_diff(from_y) as f64);
            // The head start lets the frame that takes a press show its effect.
            *shown = (face, Some(now - 0.04 + distance * seconds_a_cell));
        }
    }

    fn age(&self, ui: &Ui, cell: Cell) -> f32 {
        self.0[cell].1.map_or(1.0, |since| ui.progress(since, 0.16))
    }
}

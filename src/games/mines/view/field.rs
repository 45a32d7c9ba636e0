//! Where the minefield and its cells are on screen.

use crate::{
    app::board::{BoardLayout, Geometry, LayoutRequest, Spot},
    games::mines::{
        Options,
        grid::{Cell, Grid},
    },
};
use bevy_egui::egui::{Key, Pos2, Rect, Ui, Vec2, emath::GuiRounding, vec2};

const MAX_CELL_SIZE: f32 = 88.0;
pub const HEAD: f32 = 50.0;
/// The foot's least height, which a hint's sentence needs, and the most that it can use.
const FOOT: (f32, f32) = (136.0, 184.0);

pub struct Field {
    pub layout: BoardLayout,
    pub geometry: Geometry,
    /// Device pixels to a point.
    pub density: f32,
    pub grid: Grid,
    /// Whether the cells stand edge to edge.
    pub is_classic: bool,
    /// A long field lies along the window, so that Expert fits an upright phone.
    turned: bool,
}

impl Field {
    pub fn new(ui: &Ui, grid: Grid, options: &Options) -> Self {
        let turned = grid.width > grid.height && ui.max_rect().aspect_ratio() < 0.85;
        let (columns, rows) = if turned { (grid.height, grid.width) } else { (grid.width, grid.height) };
        let cells = vec2(columns as f32, rows as f32);
        // The half keeps a rounding error from taking a pixel off each cell.
        let board = cells * options.cell_size.map_or(MAX_CELL_SIZE, |size| size.get() as f32) + Vec2::splat(0.5);
        let request = LayoutRequest { board, head: HEAD, foot: FOOT, panel: LayoutRequest::NARROW_PANEL };
        // A field that a phone will zoom into takes all the room, whatever its own shape.
        let is_cramped = ui.max_rect().size().min_elem() < 560.0 && cells.max_elem() > 10.0;
        let layout = if is_cramped { BoardLayout::filled(ui, request) } else { BoardLayout::largest(ui, request) };
        let geometry = Geometry::new(ui, layout.board, columns, rows);
        Self { layout, geometry, density: ui.pixels_per_point(), grid, is_classic: options.classic_skin, turned }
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
        if self.is_classic {
            whole
        } else {
            whole.with_max_x(whole.right() - self.gap()).with_max_y(whole.bottom() - self.gap())
        }
    }

    pub fn gap(&self) -> f32 {
        self.part(0.05)
    }

    /// A share of a cell's side, in whole pixels.
    pub fn part(&self, share: f32) -> f32 {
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

    pub fn cell(&self, (column, row): Spot) -> Cell {
        if self.turned { self.grid.cell(row, column) } else { self.grid.cell(column, row) }
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        let (x, y) = self.grid.place(cell);
        if self.turned { (y, x) } else { (x, y) }
    }
}

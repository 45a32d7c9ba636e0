//! What hints, the coach and the odds draw over the field. Each mark has a shape as well as a colour.

use super::{field::Field, mark::Mark};
use crate::{
    app::{
        art::Art,
        kit::{self, icon},
        semantics::{self, Kind},
        theme::{Themed, fonts},
    },
    games::mines::{
        grid::Cell,
        rules::{Face, Mines},
        solver::{Pattern, Proof, Reason},
    },
};
use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, Vec2};

/// A proof's marks. Of two numbers, the first is ringed and the second boxed, as the sentences say.
pub fn of_proof(proof: &Proof) -> Vec<(Cell, Mark)> {
    let is_pair = matches!(proof.reason, Reason::Inside(_) | Reason::Overlap { .. });
    let numbers = proof
        .numbers
        .iter()
        .enumerate()
        .map(|(index, &cell)| (cell, if is_pair && index == 1 { Mark::Box } else { Mark::Ring }));
    let cells = [(&proof.given, Mark::Given), (&proof.safe, Mark::Safe), (&proof.mines, Mark::Mine)];
    numbers.chain(cells.into_iter().flat_map(|(cells, mark)| cells.iter().map(move |&cell| (cell, mark)))).collect()
}

/// The proof in a sentence, after the name of its pattern if that is made of numbers.
pub fn explain(proof: &Proof, game: &Mines) -> String {
    match number_pattern(proof) {
        Some(pattern) => format!("{} {}", tr!("mines-why-pattern", pattern = pattern.name()), reason(proof, game)),
        None => reason(proof, game),
    }
}

pub fn number_pattern(proof: &Proof) -> Option<Pattern> {
    proof.pattern().filter(|&pattern| is_number_pattern(pattern))
}

/// Whether the pattern is named after its numbers, as 1-2-1 is.
pub fn is_number_pattern(pattern: Pattern) -> bool {
    (Pattern::OneOne..=Pattern::OneTwoTwoOne).contains(&pattern)
}

fn reason(proof: &Proof, game: &Mines) -> String {
    let number = |index: usize| match proof.numbers.get(index).map(|&cell| game.faces()[cell]) {
        Some(Face::Number(number)) => number,
        _ => 0,
    };
    match proof.reason {
        Reason::Satisfied => tr!("mines-why-satisfied", number = number(0)),
        Reason::Crowded => tr!("mines-why-crowded", number = number(0)),
        Reason::Inside(_) => tr!("mines-why-inside", ringed = number(0), boxed = number(1)),
        Reason::Overlap { lacks, shares } => {
            let why = tr!("mines-why-overlap", ringed = number(0), boxed = number(1), lacks = lacks, shares = shares);
            format!("{why} {}", tr!(if proof.safe.is_empty() { "mines-so-mines" } else { "mines-so-both" }))
        }
        Reason::Row => {
            let why = tr!(if proof.numbers.len() == 3 { "mines-why-1-2-1" } else { "mines-why-1-2-2-1" });
            if proof.given.is_empty() { why } else { format!("{} {why}", tr!("mines-why-reduced")) }
        }
        Reason::Count(left) if proof.safe.is_empty() => tr!("mines-why-count-mine", count = left),
        Reason::Chain if proof.safe.is_empty() => tr!("mines-why-chain-mine", count = proof.numbers.len()),
        Reason::Count(0) => tr!("mines-why-none-left"),
        Reason::Count(left) => tr!("mines-why-count", count = left),
        Reason::Chain => tr!("mines-why-chain", count = proof.numbers.len()),
    }
}

/// Dims all but these cells and their neighbours.
pub fn spotlight(ui: &Ui, field: &Field, game: &Mines, cells: &[Cell]) {
    let (painter, shade) = (
        ui.painter_at(field.rect()),
        ui.colours().background.gamma_multiply(if ui.colours().dark { 0.8 } else { 0.62 }),
    );
    for cell in 0..game.grid().cells() {
        if cells.iter().all(|&lit| lit != cell && !game.grid().touch(lit, cell)) {
            let mut mesh = bevy_egui::egui::Mesh::default();
            // A mesh has no soft edge, which would leave seams between the cells.
            mesh.add_colored_rect(field.whole_cell(cell), shade);
            painter.add(mesh);
        }
    }
}

pub fn paint(ui: &Ui, field: &Field, game: &Mines, marks: impl IntoIterator<Item = (Cell, Mark)>) {
    let (ui, colours) = (&field.clipped(ui), ui.colours());
    let outline = if field.is_classic { Color32::BLACK } else { colours.text };
    for (cell, mark) in marks {
        let (rect, is_flagged) = (field.tile(cell), game.faces()[cell] == Face::Flag);
        let (side, painter) = (rect.width(), ui.painter());
        let line = |ink| Stroke::new((side * 0.09).max(1.5), ink);
        let chip = |fill: Color32| painter.rect_filled(rect, side * 0.16, fill);
        let sign = |icon, ink| kit::paint_icon(ui, icon, rect.center(), (side * 0.68).floor(), ink);
        let mine =
            || Art::named("mines/mine").paint(ui, Rect::from_center_size(rect.center(), Vec2::splat(side * 0.8)));
        match mark {
            Mark::Ring => {
                painter.circle_stroke(rect.center(), side * 0.46, line(outline));
            }
            Mark::Box => {
                painter.rect_stroke(rect, 0, line(outline), StrokeKind::Middle);
            }
            Mark::Press => {
                painter.rect_stroke(rect, side * 0.2, line(colours.danger), StrokeKind::Outside);
            }
            Mark::Safe | Mark::Risk(0) => {
                chip(colours.good);
                sign(icon::CHECK, colours.surface);
            }
            Mark::Given | Mark::Risk(_) if is_flagged => continue,
            Mark::Given => mine(),
            Mark::Mine | Mark::Risk(100) => {
                chip(colours.danger);
                sign(icon::FLAG, colours.surface);
            }
            Mark::Try => {
                chip(colours.text);
                sign(icon::SHOVEL, colours.background);
            }
            Mark::Risk(risk) => {
                chip(colours.wash.lerp_to_gamma(colours.danger, f32::from(risk) / 200.0));
                painter.text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    risk,
                    fonts::text((side * 0.48).floor().max(6.0), true),
                    colours.text,
                );
            }
        }
        semantics::note(ui, Kind::Text, rect, || (format!("{mark:?}"), field.name(cell)));
    }
}

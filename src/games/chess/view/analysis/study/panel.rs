//! What stands beside the analysis board.

use super::{command::Command, layout};
use crate::{
    app::{
        board::BoardLayout,
        frame::{Frame, Presses},
        kit::{self, Button, Cut, GAP, TOUCH, Text, icon},
        settings::ActiveOptions,
        theme::Themed,
    },
    games::chess::{
        Options,
        notes::Notes,
        tree::ROOT,
        view::{
            analysis::{AnalysisBoard, evaluation, outline::Outline, report},
            seats::{self, Seat},
        },
    },
};
use bevy::prelude::{Local, Res, ResMut};
use bevy_egui::egui::{Rect, Ui};
use shakmaty::{Chess, Position};

/// With less height than this the moves are left out.
const MIN_OUTLINE: f32 = 28.0;

pub(super) fn draw(
    analysis: Res<AnalysisBoard>,
    options: Res<ActiveOptions<Options>>,
    frame: Res<Frame>,
    mut outline: Local<Outline>,
    mut presses: ResMut<Presses>,
) {
    let ui = &mut frame.screen_ui("study-panel");
    let (layout, side) = (layout(ui, &options).0, analysis.document.tree().position(analysis.document.at).turn());
    let promotion = analysis.study.board.ask_promotion(ui, side).map(Command::PromotePawn);
    if let Some(command) = panel(ui, &layout, &analysis, &mut outline, options.analysis).or(promotion) {
        presses.trigger(command);
    }
}

/// Returns the command of what was pressed.
fn panel(
    ui: &mut Ui,
    layout: &BoardLayout,
    analysis: &AnalysisBoard,
    outline: &mut Outline,
    shows_engine: bool,
) -> Option<Command> {
    let AnalysisBoard { document, study, report, .. } = analysis;

    let (tree, at, mut foot) = (document.tree(), document.at, layout.foot);
    let position = tree.position(at);
    // Each side's clock is on its last move.
    let clocks = [tree[at].parent, at].map(|id| Notes::parse(&tree[id].comment).clock());
    let roomy = layout.wide && foot.height() > 330.0;
    let mut head = layout.head;
    let [far, near] = if roomy {
        [head, foot.cut_bottom(seats::HEIGHT)]
    } else {
        head.with_max_x(head.right() - 2.0 * (TOUCH + GAP)).columns()
    };
    let helpers = if roomy { foot.cut_bottom(TOUCH) } else { head.cut_right(2.0 * TOUCH + GAP) };
    for (side, rect) in [(!study.board.near, far), (study.board.near, near)] {
        let name = tree.tag(side.fold_wb("White", "Black")).map_or_else(|| tr!(format!("chess-{side}")), String::from);
        let (to_move, start) = (position.turn() == side, &tree.start);
        Seat { side, name, clock: if to_move { clocks[0] } else { clocks[1] }, start, position: &position, to_move }
            .put(ui, rect);
    }

    let tool = |message: &str, icon, enabled, command| (Button::new(tr!(message)).icon(icon).enabled(enabled), command);
    let (back, on) = (at != ROOT, tree.next(at).is_some());
    let (autoplay, sign) =
        if study.autoplay.is_some() { ("pause", icon::PAUSE) } else { ("study-autoplay", icon::PLAY) };
    let mut steps = vec![
        tool("study-first", icon::CARET_LINE_LEFT, back, Command::First),
        tool("chess-previous", icon::CARET_LEFT, back, Command::Previous),
        tool(autoplay, sign, on, Command::ToggleAutoplay),
        tool("chess-next", icon::CARET_RIGHT, on, Command::Next),
        tool("study-last", icon::CARET_LINE_RIGHT, on, Command::Last),
    ];
    let edits = vec![
        tool("study-annotate", icon::CHAT_TEXT, true, Command::Annotate),
        tool("study-promote", icon::ARROW_FAT_UP, tree.variation_of(at).is_some(), Command::PromoteVariation),
        tool("study-delete", icon::TRASH, back, Command::Delete),
        tool("chess-flip", icon::ARROWS_DOWN_UP, true, Command::Flip),
        tool("study-games", icon::LIST_NUMBERS, document.pgn_file().entries.len() > 1, Command::Games),
    ];
    let (columns, rows) = if roomy { (5, 2.0) } else { (6, 1.0) };
    steps.extend(edits.into_iter().take(if roomy { 5 } else { 1 }));
    let tools = foot.cut_bottom(rows * (TOUCH + GAP) - GAP);

    let (engine, sign) = tool("engine", icon::CPU, true, Command::ToggleEngine);
    let helps = vec![
        (engine.selected(shows_engine), sign),
        tool("review", icon::CHART_LINE, tree.next(ROOT).is_some(), Command::Review),
    ];

    let depth = study.evaluation.depth().map(|depth| tr!("engine-depth", depth = depth));
    status(
        ui,
        foot.cut_top(22.0),
        &position,
        if shows_engine { depth } else { Notes::parse(&tree[at].comment).score() },
    );
    foot.min.y -= GAP / 2.0;
    let mut pressed = None;
    if shows_engine {
        pressed = study.evaluation.lines(ui, foot.cut_top(evaluation::HEIGHT.min(foot.height()))).map(Command::Play);
    }
    if foot.height() > 60.0
        && let Some(review) = report.as_ref().and_then(|report| report.review())
    {
        let rect = foot.cut_top((foot.height() * 0.3).clamp(TOUCH, 72.0));
        pressed = pressed.or(report::graph(ui, rect, review, at).filter(|&id| id != at).map(Command::Show));
    }
    if foot.height() >= MIN_OUTLINE {
        pressed = pressed.or(outline.show(ui, foot, document).map(Command::Show));
    }
    kit::toolbar(ui, tools, columns, steps).or(kit::toolbar(ui, helpers, 2, helps)).or(pressed)
}

fn status(ui: &Ui, mut rect: Rect, position: &Chess, score: Option<String>) {
    if let Some(score) = score {
        let badge = rect.cut_right(84.0);
        ui.painter().rect_filled(badge, 8, ui.colours().raised);
        Text::new(score).size(15.0).bold().centred().put(ui, badge);
    }
    let words = match (position.is_check(), position.legal_moves().is_empty()) {
        (true, true) => tr!("chess-by-checkmate"),
        (false, true) => tr!("chess-by-stalemate"),
        (check, false) => {
            tr!(if check { "chess-in-check" } else { "chess-to-move" }, side = position.turn().to_string())
        }
    };
    Text::new(words).size(15.0).soft().put(ui, rect.with_min_x(rect.left() + 4.0));
}

//! What stands beside the analysis board.

use super::{command::Command, layout};
use crate::{
    app::{
        board::{self, BoardLayout},
        frame::{Frame, Presses},
        kit::{self, Button, Cut, GAP, TOUCH, Text, icon},
        settings::ActiveOptions,
        stack,
        theme::Themed,
    },
    games::chess::{
        Options,
        notes::Notes,
        opening::Opening,
        tree::ROOT,
        view::{
            analysis::{
                AnalysisBoard, evaluation,
                outline::Outline,
                report::{self, Report},
            },
            seats::{self, Seat},
            typed_move,
        },
    },
};
use bevy::prelude::{Local, Res, ResMut};
use bevy_egui::egui::{Rect, Ui};
use shakmaty::{Chess, Position};

/// With less height than this the moves are left out.
const MIN_OUTLINE: f32 = 28.0;
const STACKED_OUTLINE: f32 = 140.0;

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
    let mut panel = Panel { ui, foot: layout.foot, analysis: &analysis, options: &options };
    if let Some(command) = panel.show(&layout, &mut outline, &mut presses).or(promotion) {
        presses.trigger(command);
    }
}

struct Panel<'a> {
    ui: &'a mut Ui,
    /// The room that is left.
    foot: Rect,
    analysis: &'a AnalysisBoard,
    options: &'a Options,
}

type Tools = Vec<(Button, Command)>;

impl Panel<'_> {
    /// Returns the command of what was pressed.
    fn show(&mut self, layout: &BoardLayout, outline: &mut Outline, presses: &mut Presses) -> Option<Command> {
        let (mut steps, edits, helps) = self.tools();
        if self.ui.is_stacked() {
            // Next and Previous come first, so that they are on screen together with the board.
            let stepped = kit::stack_tools(self.ui, vec![steps.remove(3), steps.remove(1)]);
            self.seats([layout.head, stack::row(self.ui, seats::HEIGHT)]);
            let typed = self.status(presses);
            let stepped = stepped.or(kit::stack_tools(self.ui, steps)).or(kit::stack_tools(self.ui, helps));
            let pressed = self.findings(outline);
            board::zoom_button(self.ui);
            return kit::stack_tools(self.ui, edits).or(stepped).or(pressed).or(typed);
        }
        let (roomy, mut head) = (layout.wide && self.foot.height() > 330.0, layout.head);
        let seats = if roomy {
            [head, self.foot.cut_bottom(seats::HEIGHT)]
        } else {
            head.with_max_x(head.right() - 2.0 * (TOUCH + GAP)).columns()
        };
        self.seats(seats);
        let helpers = if roomy { self.foot.cut_bottom(TOUCH) } else { head.cut_right(2.0 * TOUCH + GAP) };
        let (columns, rows) = if roomy { (5, 2.0) } else { (6, 1.0) };
        steps.extend(edits.into_iter().take(if roomy { 5 } else { 1 }));
        let tools = self.foot.cut_bottom(rows * (TOUCH + GAP) - GAP);
        let (typed, pressed) = (self.status(presses), self.findings(outline));
        kit::toolbar(self.ui, tools, columns, steps).or(kit::toolbar(self.ui, helpers, 2, helps)).or(pressed).or(typed)
    }

    /// The next row, of this height or as near it as leaves `reserved` for later rows.
    fn row(&mut self, height: f32, reserved: f32) -> Rect {
        if self.ui.is_stacked() {
            return stack::row(self.ui, height);
        }
        self.foot.cut_top(height.min(self.foot.height() - reserved).max(0.0))
    }

    /// The far side's, and the near side's.
    fn seats(&self, places: [Rect; 2]) {
        let (tree, at, near) =
            (self.analysis.document.tree(), self.analysis.document.at, self.analysis.study.board.near);
        let position = tree.position(at);
        // Each side's clock is on its last move.
        let clocks = [tree[at].parent, at].map(|id| Notes::parse(&tree[id].comment).clock());
        for (side, rect) in [!near, near].into_iter().zip(places) {
            let name =
                tree.tag(side.fold_wb("White", "Black")).map_or_else(|| tr!(format!("chess-{side}")), String::from);
            let (to_move, start) = (position.turn() == side, &tree.start);
            let clock = if to_move { clocks[0] } else { clocks[1] };
            Seat { side, name, face: None, clock, start, position: &position, to_move }.put(self.ui, rect);
        }
    }

    /// The buttons that step through the game, that edit it, and that ask for help.
    fn tools(&self) -> (Tools, Tools, Tools) {
        let AnalysisBoard { document, study, .. } = self.analysis;
        let (tree, at) = (document.tree(), document.at);
        let tool =
            |message: &str, icon, enabled, command| (Button::new(tr!(message)).icon(icon).enabled(enabled), command);
        let (back, on) = (at != ROOT, tree.next(at).is_some());
        let (autoplay, sign) =
            if study.autoplay.is_some() { ("pause", icon::PAUSE) } else { ("study-autoplay", icon::PLAY) };
        let steps = vec![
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
        let helps = vec![
            (Button::new(tr!("engine")).icon(icon::CPU).selected(self.options.analysis), Command::ToggleEngine),
            tool("review", icon::CHART_LINE, tree.next(ROOT).is_some(), Command::Review),
        ];
        (steps, edits, helps)
    }

    /// Whose move it is, or in its place the field for typing one.
    fn status(&mut self, presses: &mut Presses) -> Option<Command> {
        let AnalysisBoard { document, study, .. } = self.analysis;
        let position = document.tree().position(document.at);
        if typed_move::is_shown(self.ui, self.options) {
            let rect = self.row(TOUCH, 0.0);
            return typed_move::show(self.ui, rect, Some(&position), presses).map(Command::Play);
        }
        let score = match self.options.analysis {
            true => study.evaluation.depth().map(|depth| tr!("engine-depth", depth = depth)),
            false => Notes::parse(&document.tree()[document.at].comment).score(),
        };
        let rect = self.row(if kit::is_narrow(self.ui) { 66.0 } else { 22.0 }, 0.0);
        status(self.ui, rect, &position, study.opening(document, document.at), score);
        self.foot.min.y -= GAP / 2.0;
        None
    }

    /// The engine's lines, the review's graph and the moves. The first two give way to the moves.
    fn findings(&mut self, outline: &mut Outline) -> Option<Command> {
        let AnalysisBoard { document, study, report, .. } = self.analysis;
        let (mut pressed, reserved) = (None, MIN_OUTLINE + GAP);
        if self.options.analysis {
            let rect = self.row(evaluation::HEIGHT, if self.foot.height() > reserved + 24.0 { reserved } else { 0.0 });
            pressed = study.evaluation.lines(self.ui, rect).map(Command::Play);
        }
        if (self.ui.is_stacked() || self.foot.height() >= TOUCH + reserved)
            && let Some(review) = report.as_ref().map(Report::so_far)
        {
            let (rect, at) = (self.row((self.foot.height() * 0.3).clamp(TOUCH, 72.0), reserved), document.at);
            pressed = pressed.or(report::graph(self.ui, rect, review, at).filter(|&id| id != at).map(Command::Show));
        }
        let rect = if self.ui.is_stacked() { stack::row(self.ui, STACKED_OUTLINE) } else { self.foot };
        if rect.height() >= MIN_OUTLINE {
            pressed = pressed.or(outline.show(self.ui, rect, document).map(Command::Show));
        }
        pressed
    }
}

fn status(ui: &Ui, mut rect: Rect, position: &Chess, opening: Option<&Opening>, score: Option<String>) {
    if let Some(score) = score {
        let badge = if kit::is_narrow(ui) { rect.cut_bottom(22.0) } else { rect.cut_right(84.0) };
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
    // The seats show whose move it is too.
    let text = match opening.filter(|_| !position.is_check() && !position.legal_moves().is_empty()) {
        Some(opening) => Text::new(format!("{} {}", opening.eco, opening.name)).size(14.0).elide(),
        None => Text::new(words).size(15.0),
    };
    text.soft().put(ui, rect.with_min_x(rect.left() + 4.0));
}

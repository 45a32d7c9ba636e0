//! What stands beside the analysis board.

use super::{coach_card, command::Command, layout};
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
            analysis::{AnalysisBoard, evaluation, graph, outline::Outline},
            seats::{self, Seat},
            speech, typed_move,
        },
    },
};
use bevy::prelude::{Local, Res, ResMut};
use bevy_egui::egui::{Rect, Ui};
use shakmaty::{Chess, Color, Position};

/// With less height than this the moves are left out.
const MIN_OUTLINE: f32 = 28.0;
const STACKED_OUTLINE: f32 = 140.0;
/// With less height than this beside the review's card, Engine and Review stand beside the players, as icons.
const ROOMY: f32 = 280.0;
const GRAPH: f32 = 48.0;

pub(super) fn draw(
    analysis: Res<AnalysisBoard>,
    options: Res<ActiveOptions<Options>>,
    frame: Res<Frame>,
    mut outline: Local<Outline>,
    mut is_menu_open: Local<bool>,
    mut presses: ResMut<Presses>,
) {
    let ui = &mut frame.screen_ui("study-panel");
    let (layout, side) = (layout(ui, &options).0, analysis.document.tree().position(analysis.document.at).turn());
    let promotion = analysis.study.board.ask_promotion(ui, side).map(Command::PromotePawn);
    let mut panel =
        Panel { ui, foot: layout.foot, analysis: &analysis, options: &options, is_menu_open: &mut is_menu_open };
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
    is_menu_open: &'a mut bool,
}

type Tools = Vec<(Button, Command)>;

impl Panel<'_> {
    /// Returns the command of what was pressed.
    fn show(&mut self, layout: &BoardLayout, outline: &mut Outline, presses: &mut Presses) -> Option<Command> {
        let (mut steps, helps) = self.tools();
        if self.ui.is_stacked() {
            // Next and Previous come first, so that they are on screen together with the board.
            let stepped = kit::stack_tools(self.ui, vec![steps.remove(2), steps.remove(1)]);
            self.seats([layout.head, stack::row(self.ui, seats::HEIGHT)]);
            let pressed = [
                stepped,
                self.status(presses),
                self.card(),
                kit::stack_tools(self.ui, steps),
                kit::stack_tools(self.ui, helps),
            ];
            let pressed = pressed.into_iter().flatten().next().or(self.findings(outline));
            self.event();
            board::zoom_button(self.ui);
            return self.more(stack::row(self.ui, Button::HEIGHT)).or(pressed);
        }
        let needed = if self.has_card() { coach_card::MIN_HEIGHT } else { 0.0 };
        let (is_roomy, mut head) = (self.foot.height() > ROOMY + needed, layout.head);
        let helpers = if is_roomy { self.foot.cut_bottom(TOUCH) } else { head.cut_right(2.0 * TOUCH + GAP) };
        self.seats(head.columns());
        // In a low window the review's card has the panel to itself. It has buttons for stepping too.
        let tools = (self.foot.height() >= needed + TOUCH + GAP).then(|| self.foot.cut_bottom(TOUCH));
        if self.foot.height() > needed + 200.0 {
            self.event();
        }
        let has_status = self.foot.height() >= needed + 30.0 || typed_move::is_shown(self.ui, self.options);
        let mut pressed = if has_status { self.status(presses) } else { None };
        pressed = self.card().or(pressed);
        pressed = self.findings(outline).or(pressed);
        if let Some(mut row) = tools {
            let more = row.cut_right(row.width() - 4.0 * (TOUCH + GAP + 2.0));
            pressed = kit::toolbar(self.ui, row, steps.len(), steps).or(self.more(more)).or(pressed);
        }
        kit::toolbar(self.ui, helpers, 2, helps).or(pressed)
    }

    fn has_card(&self) -> bool {
        self.analysis.report.as_ref().is_some_and(|report| report.is_open)
    }

    fn card(&mut self) -> Option<Command> {
        let report = self.analysis.report.as_ref().filter(|report| report.is_open)?;
        let rect = if self.ui.is_stacked() { self.foot } else { self.row(coach_card::HEIGHT, 0.0) };
        coach_card::show(self.ui, rect, self.analysis, report)
    }

    /// The event and the date, if the game has them.
    fn event(&mut self) {
        let tree = self.analysis.document.tree();
        let date = tree.tag("Date").map(|date| date.replace(".??", "")).filter(|date| !date.starts_with('?'));
        let parts: Vec<_> =
            tree.tag("Event").filter(|event| *event != "?").map(String::from).into_iter().chain(date).collect();
        if !parts.is_empty() {
            let rect = self.row(if self.ui.is_stacked() { 40.0 } else { 18.0 }, 0.0);
            Text::new(parts.join(" · ")).size(14.0).soft().elide().put(self.ui, rect.with_min_x(rect.left() + 4.0));
            self.foot.min.y -= GAP;
        }
    }

    /// The button for what is seldom needed, and its menu.
    fn more(&mut self, rect: Rect) -> Option<Command> {
        let AnalysisBoard { document, study, .. } = self.analysis;
        let (tree, at) = (document.tree(), document.at);
        if Button::new(tr!("more")).put(self.ui, rect) {
            *self.is_menu_open = true;
            self.ui.request_repaint();
            return None;
        } else if !*self.is_menu_open {
            return None;
        }
        let autoplay = if study.autoplay.is_some() { "pause" } else { "study-autoplay" };
        let items = [
            (autoplay, "A", tree.next(at).is_some(), Command::ToggleAutoplay),
            ("chess-flip", "F", true, Command::Flip),
            ("study-annotate", "C", true, Command::Annotate),
            ("study-promote", "", tree.variation_of(at).is_some(), Command::PromoteVariation),
            ("study-delete", "Delete", at != ROOT, Command::Delete),
            ("study-games", "G", document.pgn_file().entries.len() > 1, Command::Games),
        ];
        let mut chosen = None;
        let is_closed = kit::dropdown(self.ui, rect, &tr!("more"), |ui| {
            for (message, key, _, command) in items.into_iter().filter(|(_, _, applies, _)| *applies) {
                if kit::menu_item(ui, tr!(message), Some(key.into()), None) {
                    chosen = Some(command);
                }
            }
        });
        *self.is_menu_open = !is_closed && chosen.is_none();
        chosen
    }

    /// The next row, of this height or as near it as leaves `reserved` for later rows.
    fn row(&mut self, height: f32, reserved: f32) -> Rect {
        if self.ui.is_stacked() {
            return stack::row(self.ui, height);
        }
        self.foot.cut_top(height.min(self.foot.height() - reserved).max(0.0))
    }

    /// White's, and Black's.
    fn seats(&self, places: [Rect; 2]) {
        let (tree, at) = (self.analysis.document.tree(), self.analysis.document.at);
        let position = tree.position(at);
        // Each side's clock is on its last move.
        let clocks = [tree[at].parent, at].map(|id| Notes::parse(&tree[id].comment).clock());
        for (side, rect) in [Color::White, Color::Black].into_iter().zip(places) {
            let name = tree.tag(side.fold_wb("White", "Black")).map_or_else(|| speech::side_name(side), String::from);
            let (to_move, start) = (position.turn() == side, &tree.start);
            let clock = if to_move { clocks[0] } else { clocks[1] };
            Seat { side, name, face: None, clock, start, position: &position, to_move }.put(self.ui, rect);
        }
    }

    /// The buttons that step through the game, and those that ask for help.
    fn tools(&self) -> (Tools, Tools) {
        let (tree, at) = (self.analysis.document.tree(), self.analysis.document.at);
        let button = |message: &str, icon, enabled| Button::new(tr!(message)).icon(icon).enabled(enabled);
        let (back, on) = (at != ROOT, tree.next(at).is_some());
        let steps = vec![
            (button("study-first", icon::CARET_LINE_LEFT, back), Command::First),
            (button("chess-previous", icon::CARET_LEFT, back), Command::Previous),
            (button("chess-next", icon::CARET_RIGHT, on), Command::Next),
            (button("study-last", icon::CARET_LINE_RIGHT, on), Command::Last),
        ];
        let helps = vec![
            (button("engine", icon::CPU, true).selected(self.options.analysis), Command::ToggleEngine),
            (button("review", icon::CHART_LINE, tree.next(ROOT).is_some()).selected(self.has_card()), Command::Review),
        ];
        (steps, helps)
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
        match &study.playout {
            Some(playout) => status(self.ui, rect, playout.position(), None, None),
            None => status(self.ui, rect, &position, study.opening(document, document.at), score),
        }
        self.foot.min.y -= GAP / 2.0;
        None
    }

    /// The engine's lines, the review's graph and the moves. The first two give way to the moves.
    fn findings(&mut self, outline: &mut Outline) -> Option<Command> {
        let AnalysisBoard { document, study, report, .. } = self.analysis;
        let (mut pressed, reserved) = (None, MIN_OUTLINE + GAP);
        if self.options.analysis && (self.ui.is_stacked() || self.foot.height() >= 22.0) {
            let rect = self.row(evaluation::HEIGHT, if self.foot.height() > reserved + 24.0 { reserved } else { 0.0 });
            pressed = study.evaluation.lines(self.ui, rect).map(Command::Play);
        }
        if let Some(report) = report.as_ref().filter(|_| self.ui.is_stacked() || self.foot.height() >= GRAPH + reserved)
        {
            let rect = self.row(GRAPH, reserved);
            let shown = graph::show(self.ui, rect, report.review(), document.at);
            pressed = pressed.or(shown.filter(|&id| id != document.at).map(Command::Show));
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

//! Setting up a position.

mod form;
mod state;

pub use state::{Editor, Placement};

use super::{AnalysisBoard, DiscardingAction, Effects, Mode, in_mode};
use crate::{
    app::{
        board::{self, BoardLayout, LayoutRequest},
        frame::{Draw, Frame, Pass, Step},
        kit::{Button, Cut, GAP, TOUCH, Text, icon},
        nav::Navigate,
        semantics, stack,
        theme::Themed,
    },
    games::chess::{
        GAME,
        view::{
            board::BoardPainter,
            pieces::{BoardDrawn, Dragged},
            play_from_here::PlayFromHere,
            squares::{Marks, Squares},
        },
    },
};
use bevy::prelude::{App, Commands, IntoScheduleConfigs, Res, ResMut};
use bevy_egui::egui::{Ui, Vec2};
use form::Purpose;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Pass,
        (
            read_board.in_set(Step::Input).run_if(in_mode(Mode::Editor)),
            (draw_board, draw_form).chain().in_set(Draw::Screen).run_if(in_mode(Mode::Editor)),
        ),
    );
}

fn layout(ui: &Ui) -> BoardLayout {
    let height = 3.0 * TOUCH + 2.0 * GAP + 4.0;
    BoardLayout::new(
        ui,
        LayoutRequest {
            board: Vec2::splat(1000.0),
            head: BoardLayout::head_for_two(ui, TOUCH),
            foot: (height, height),
            panel: LayoutRequest::WIDE_PANEL,
        },
    )
}

fn read_board(mut analysis: ResMut<AnalysisBoard>, frame: Res<Frame>) {
    let ui = frame.screen_ui("editor-input");
    let squares = Squares::new(&ui, layout(&ui).board, analysis.study.board.near);
    let Some(editor) = &mut analysis.editor else { return };
    editor.dropped = None;
    for input in board::inputs(&ui, squares.geometry.rect) {
        editor.handle_input(input, &squares);
    }
}

fn draw_board(analysis: Res<AnalysisBoard>, frame: Res<Frame>, mut painter: BoardPainter) {
    let (ui, Some(editor)) = (&frame.screen_ui("editor"), &analysis.editor) else { return };
    let layout = layout(ui);
    let squares = Squares::new(ui, layout.board, analysis.study.board.near);
    layout.show(ui);
    board::hold_focus(ui, squares.geometry.rect);
    let dragged = match (editor.held, ui.pointer_latest_pos()) {
        (Some(square), Some(pointer)) if squares.at(pointer) != Some(square) => {
            Some((square, Dragged { pointer, by_touch: false }))
        }
        _ => None,
    };
    squares.set_handles(ui, editor.setup.board.occupied());
    let board = BoardDrawn { squares, position: editor.setup.board.clone(), dropped: editor.dropped, dragged };
    painter.paint(ui, board, &Marks { keyboard: editor.cursor, selected: editor.picked, ..Marks::default() });
}

fn draw_form(mut analysis: ResMut<AnalysisBoard>, frame: Res<Frame>, mut effects: Effects, mut commands: Commands) {
    let (ui, Some(editor)) = (&frame.screen_ui("editor-form"), &mut analysis.editor) else { return };
    let layout = layout(ui);
    let ([clear, reset], mut foot) = (layout.two_heads(ui), layout.foot);
    if Button::new(tr!("editor-clear")).put(ui, clear) {
        editor.clear();
    }
    if Button::new(tr!("editor-start")).put(ui, reset) {
        editor.reset();
    }
    let mut bottom = foot.cut_bottom(Button::HEIGHT);
    editor.palette(ui, &mut foot, layout.wide);
    let [undo, cancel, next] = if ui.is_stacked() {
        board::zoom_button(ui);
        [(); 3].map(|()| stack::row(ui, Button::HEIGHT))
    } else {
        let undo = bottom.cut_left(TOUCH);
        let [cancel, next] = bottom.columns();
        [undo, cancel, next]
    };
    if Button::new(tr!("chess-undo")).icon(icon::ARROW_U_UP_LEFT).enabled(editor.can_undo()).put(ui, undo) {
        editor.undo();
    }
    if foot.height() > 60.0 {
        Text::new(tr!("editor-hint")).size(15.0).soft().centred().put(ui, foot);
    }
    if let Some(words) = editor.announcement.take() {
        semantics::announce(ui, words);
    }
    let is_pressed = Button::new(tr!("cancel")).put(ui, cancel);
    let is_cancelled = editor.confirm_cancel(ui, is_pressed);
    if Button::new(tr!("continue")).primary().put(ui, next) {
        editor.finishing = true;
    }
    if let Some((start, purpose)) = editor.finish(ui) {
        match purpose {
            Purpose::Analyse => analysis.discard_document(DiscardingAction::blank(start), &mut effects),
            Purpose::Play => commands.trigger(PlayFromHere(start)),
        }
    } else if is_cancelled {
        if let Some(id) = editor.from_game.take() {
            effects.navigate.write(Navigate::Resume(&GAME, id));
        }
        analysis.editor = None;
    }
}

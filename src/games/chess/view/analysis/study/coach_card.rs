//! The review's card beside the board: the summary, or what there is to say about the move that is shown.

use super::command::Command;
use crate::{
    app::{
        kit::{self, Button, Cut, GAP, TOUCH, Text, icon},
        semantics::{self, Kind},
        stack,
        theme::Themed,
    },
    games::chess::{
        coach::Explanation,
        judgement::Judgement,
        notation,
        review::{Review, ReviewedMove},
        view::{
            analysis::{
                AnalysisBoard, graph,
                report::{Report, Walk},
            },
            speech,
        },
    },
};
use bevy_egui::egui::{Rect, Ui, vec2};
use shakmaty::Color;

/// The card keeps its height, so that the moves below it stay in their places.
pub const HEIGHT: f32 = 144.0;
pub const MIN_HEIGHT: f32 = 116.0;
const LINE: f32 = 20.0;
const SIDES: [Color; 2] = [Color::White, Color::Black];

type Tools = Vec<(Button, Command)>;

/// On a stacked screen it takes its own rows, and not `rect`.
pub fn show(ui: &Ui, mut rect: Rect, analysis: &AnalysisBoard, report: &Report) -> Option<Command> {
    let (side, mut row) = (analysis.study.board.near, rect.cut_bottom(TOUCH));
    let shown = report.of_move(analysis.document.at).filter(|_| !report.shows_summary && report.is_done());
    let Some((index, reviewed, explanation)) =
        shown.and_then(|(index, reviewed)| Some((index, reviewed, reviewed.explanation.as_ref()?)))
    else {
        summary(ui, if ui.is_stacked() { stack::row(ui, 8.0 * LINE) } else { rect }, report);
        let tools = summary_tools(report, side);
        return if ui.is_stacked() { kit::stack_tools(ui, tools) } else { summary_row(ui, row, tools) };
    };
    let stops = report.stops(report.walk, side);
    let place = stops.iter().position(|&stop| stop == index).map(|place| (place + 1, stops.len()));
    explain(ui, rect, reviewed, explanation, place);

    let show = match analysis.study.playout {
        Some(_) => Button::new(tr!("review-back")).icon(icon::ARROW_U_UP_LEFT),
        None => Button::new(tr!("review-show")).icon(icon::PLAY),
    };
    let retry = Button::new(tr!("review-retry")).enabled(reviewed.judgement().is_some());
    let tools = vec![(show, Command::TogglePlayout), (retry, Command::Retry)];
    let previous = (Button::new(tr!("review-previous")).icon(icon::ARROW_LEFT), Command::PreviousSlip);
    let next = (Button::new(tr!("review-next")).icon(icon::ARROW_RIGHT).primary(), Command::NextSlip);
    if ui.is_stacked() {
        return kit::stack_tools(ui, tools).or(kit::stack_tools(ui, vec![next, previous]));
    }
    let (left, right) = (row.cut_left(TOUCH), row.cut_right(TOUCH));
    let pressed = [
        kit::toolbar(ui, left, 1, vec![previous]),
        kit::toolbar(ui, row, 2, tools),
        kit::toolbar(ui, right, 1, vec![next]),
    ];
    pressed.into_iter().flatten().next()
}

/// `place` is the move's number among the walk's stops, and their count.
fn explain(ui: &Ui, mut rect: Rect, reviewed: &ReviewedMove, explanation: &Explanation, place: Option<(usize, usize)>) {
    let (verdict, ink) = match reviewed.judgement() {
        Some(slip) => (tr!(format!("review-one-{}", slip.id())), graph::ink(ui, slip)),
        None => (tr!("review-well-found"), ui.colours().good),
    };
    let mut title = format!("{} {} · {verdict}", notation::number(reviewed.before.position()), reviewed.san);
    if let Some((number, all)) = place {
        title += &format!(" · {number}/{all}");
    }
    let mut words = explanation.text();
    if let Some(best) = reviewed.best_san().filter(|_| explanation.is_refutation()) {
        words += &format!(" {}", tr!("review-better", best = best));
    }
    semantics::live(ui, &format!("{title}. {words}"));
    let (title, words) = (Text::new(title).bold().ink(ink), Text::new(words).size(15.0));
    if ui.is_stacked() {
        title.stack(ui);
        words.stack(ui);
    } else {
        title.put(ui, rect.cut_top(LINE));
        rect.min.y -= GAP;
        rect.max.y = (rect.max.y + GAP / 2.0).min(rect.min.y + words.measure(ui, rect.width()).y + 4.0);
        words.put(ui, rect);
    }
}

fn accuracy(review: &Review, side: Color) -> String {
    review.accuracy(side).map_or("–".into(), |accuracy| tr!("percent", number = accuracy.round() as u32))
}

/// The sides' accuracies and, as far as there is room, their counts of slips.
fn summary(ui: &Ui, rect: Rect, report: &Report) {
    let mut rect = rect.shrink2(vec2(6.0, 0.0));
    let (review, names) = (report.review(), SIDES.map(speech::side_name));
    let mut row = |height: f32, label: Text, figures: [Text; 2]| {
        let height = if kit::is_narrow(ui) { height + LINE - 2.0 } else { height };
        if rect.height() + 1.0 < height {
            return;
        }
        let mut place;
        (place, rect) = rect.split_top_bottom_at_y(rect.top() + height);
        let [white, black] = [&figures[0].words, &figures[1].words];
        semantics::label(ui, place, format!("{} {} {white}, {} {black}", label.words, names[0], names[1]));
        semantics::note(ui, Kind::Cell, place, || (label.words.clone(), format!("{white} {black}")));
        let label_place =
            if kit::is_narrow(ui) { place.cut_top(LINE - 2.0) } else { place.cut_left(place.width() * 0.32) };
        label.unspoken().put(ui, label_place);
        place.min.y = label_place.bottom().min(place.min.y);
        for (figure, column) in figures.into_iter().zip(place.columns::<2>()) {
            figure.unspoken().centred().put(ui, column);
        }
    };
    let figure = |index: usize| format!("{} {}", names[index], accuracy(review, SIDES[index]));
    row(
        LINE + 10.0,
        Text::new(tr!("review-accuracy")).size(15.0).bold(),
        [0, 1].map(|index| Text::new(figure(index)).size(15.0).bold()),
    );
    for slip in Judgement::ALL.into_iter().rev() {
        let count = |side| {
            review.slips(side).into_iter().filter(|&index| review.moves[index].judgement() == Some(slip)).count()
        };
        let label = Text::new(tr!(format!("review-{}", slip.id()))).size(15.0).ink(graph::ink(ui, slip));
        row(LINE, label, SIDES.map(|side| Text::new(count(side)).size(15.0)));
    }
    if report.is_done() {
        semantics::live(ui, &format!("{}: {}, {}", tr!("review-accuracy"), figure(0), figure(1)));
    }
}

/// The first button has the longer label, and gets the larger part.
fn summary_row(ui: &Ui, mut row: Rect, mut tools: Tools) -> Option<Command> {
    let second = tools.split_off(1);
    let right = if second.is_empty() { Rect::NOTHING } else { row.cut_right(row.width() * 0.4) };
    kit::toolbar(ui, row, 1, tools).or(kit::toolbar(ui, right, 1, second))
}

fn summary_tools(report: &Report, side: Color) -> Tools {
    let review = report.review();
    if !report.is_done() {
        let progress = tr!("review-progress", done = review.moves.len() / 2, all = review.plies.div_ceil(2));
        return vec![(Button::new(format!("{progress} · {}", tr!("cancel"))), Command::CancelReview)];
    }
    let [turning_points, all] = [Walk::TurningPoints, Walk::AllSlips].map(|walk| report.stops(walk, side).len());
    if all == 0 {
        return vec![(
            Button::new(tr!("review-flawless", side = side.to_string())).icon(icon::ARROWS_DOWN_UP),
            Command::Flip,
        )];
    }
    let mut tools = vec![(
        Button::new(tr!("review-turning-points", count = turning_points)).primary(),
        Command::Walk(Walk::TurningPoints),
    )];
    if all > turning_points {
        tools.push((Button::new(tr!("review-all-slips", count = all)), Command::Walk(Walk::AllSlips)));
    }
    tools
}

//! A game in play: against the computer, a friend at the same board, or one online.

mod command;
mod computer;
mod draw;
mod end_early;
mod input;
mod panel;
mod verdict;

pub use command::{Analyse, Command};

use super::{
    board::{self, Board, Scene},
    opening_name::OpeningName,
    opponents, options, speech,
};
use crate::{
    app::{
        self,
        game::{ActiveGame, GameChanged, Role, Systems, View},
        notices::Notices,
        online::{self, OnlineView},
        platform,
        sound::Sound,
    },
    games::chess::{
        Options, fen,
        line::Ply,
        online::MatchOptions,
        opening::OpeningJob,
        rules::{Action, Computer, Match, Setup},
    },
    play::{Millis, Person, Session},
    settings::Settings,
    store::CachedStore,
};
use bevy::prelude::{App, IntoScheduleConfigs, MessageReader, Res, ResMut, Resource};
use bevy_egui::egui::Ui;
use computer::ComputerPlayer;
use rand::RngExt;
use shakmaty::{Chess, Color};

pub(super) fn plugin(app: &mut App) {
    app::add_game::<ChessView>(app);
    app.add_plugins(end_early::plugin).add_observer(command::execute);
}

#[derive(Resource)]
pub struct ChessView {
    board: Board,
    /// How many plies are shown, while the player looks back.
    browsing: Option<usize>,
    /// A move that waits to be confirmed.
    pending: Option<Ply>,
    computer: ComputerPlayer,
    opening: OpeningName,
}

impl View for ChessView {
    type Rules = Match;
    type Options = Options;
    type Draft = options::Draft;
    const ONLINE: Option<fn(&mut App)> = Some(online::view_plugin::<Self>);
    const HAS_MENUS: bool = true;
    const OPENS_LINKS: bool = true;

    fn systems() -> Systems {
        Systems {
            input: (input::run_clock, input::read_board, input::play_computer).chain(),
            react: follow_game.into_configs(),
            draw: draw::draw.into_configs(),
            controls: panel::draw.into_configs(),
        }
    }

    fn deal(options: &Options, settings: &Settings, _: &mut CachedStore) -> (Setup, Vec<Person>) {
        let white = options.side.draws_white();
        let computer = options.computer.then_some(Computer { level: options.level, white: !white });
        let mut players = vec![settings.player.clone()];
        if computer.is_none() {
            // White has the first seat.
            players.insert(white.into(), settings.opponent.clone());
        }
        (
            Setup {
                chess960: options.chess960.then(|| crate::play::chance().random_range(0..960)),
                clock: options.clock,
                computer,
                ..Setup::default()
            },
            players,
        )
    }

    fn new(session: &Session<Match>, role: Role, _: f64) -> Self {
        let computer = session.game().computer();
        if computer.is_some() && role == Role::Local {
            platform::prepare_jobs();
        }
        let near = match (computer, online_side(role)) {
            (Some(computer), _) => !computer.side(),
            (None, Some(side)) => side,
            (None, None) => {
                Color::from_white(session.player(0) == *session.owner() || session.player(1) != *session.owner())
            }
        };
        Self {
            board: Board::new(near),
            browsing: None,
            pending: None,
            computer: ComputerPlayer::default(),
            opening: OpeningName::default(),
        }
    }

    fn sound(GameChanged { before, after, action }: &GameChanged<Match>) -> Option<Sound> {
        if *action == Some(Action::Undo) {
            return Some(Sound::Unmark);
        }
        let new_ply = after.line().plies().get(before.line().plies().len()..)?.last()?;
        Some(board::sound(new_ply.played, &new_ply.after))
    }

    fn announce(
        GameChanged { before, after, action }: &GameChanged<Match>,
        _: &Session<Match>,
        _: Role,
    ) -> Option<String> {
        if *action == Some(Action::Undo) {
            return Some(tr!("chess-said-undone"));
        } else if let Some(Action::Opponent(level)) = action {
            return Some(opponents::describe(*level));
        }
        let (line, known) = (after.line(), before.line().plies().len());
        let new_ply = line.plies().get(known..)?.last()?;
        Some(speech::played(line.after(line.plies().len() - 1), new_ply.played))
    }

    fn options(
        ui: &mut Ui,
        draft: &mut options::Draft,
        options: &mut Options,
        settings: &mut Settings,
        store: &mut CachedStore,
    ) -> bool {
        options::show(ui, draft, options, settings, store)
    }

    fn is_replay_step(action: &Action) -> bool {
        matches!(action, Action::Move(_) | Action::Undo)
    }

    /// The last move.
    fn replay_note(&self, game: &Match, _: Millis) -> String {
        let plies = game.line().plies();
        let dots = game.turn().fold_wb("…", ".");
        plies.last().map(|ply| format!("{}{dots} {}", plies.len().div_ceil(2), ply.san)).unwrap_or_default()
    }
}

impl OnlineView for ChessView {
    type Online = crate::games::chess::Online;

    fn match_options(ui: &mut Ui, options: &mut Options) -> MatchOptions {
        options::match_options(ui, options);
        MatchOptions { side: options.side, clock: options.clock, chess960: options.chess960 }
    }

    fn position(game: &Match) -> Option<String> {
        Some(fen::write(game.line().position()))
    }

    fn has_clock(game: &Match) -> bool {
        game.clock().is_some()
    }
}

/// In an online game, the side of the player at this screen.
fn online_side(role: Role) -> Option<Color> {
    match role {
        Role::Online(seat) => Some(Color::from_white(seat == 0)),
        Role::Local | Role::Spectator => None,
    }
}

fn is_offered_draw(game: &Match, role: Role) -> bool {
    online_side(role).is_some_and(|side| game.draw_offer() == Some(!side))
}

/// Drops what a change has made out of date, and polls the hint and the opening's name.
fn follow_game(
    active: Res<ActiveGame<Match>>,
    role: Res<Role>,
    mut view: ResMut<ChessView>,
    mut changes: MessageReader<GameChanged<Match>>,
    mut notices: Notices,
) {
    for GameChanged { before, after, .. } in changes.read() {
        view.browsing.take_if(|shown| *shown >= after.line().plies().len());
        if after.ending().is_some() || after.line().position() != before.line().position() {
            view.pending = None;
        }
        if is_offered_draw(after, *role) && before.draw_offer() != after.draw_offer() {
            notices.toast(tr!("chess-draw-offered"));
        }
    }
    if let Some(explanation) = view.computer.poll_hint(active.game()) {
        let is_first = active.played().iter().filter(|(.., action)| *action == Action::Hint).count() == 1;
        let note = if is_first && active.kind().is_none() { tr!("assisted-note") } else { String::new() };
        notices.toast(format!("{} {note}", explanation.text()).trim_end().to_owned());
    }
    if *role != Role::Spectator && !active.game().line().plies().is_empty() {
        view.opening.poll(OpeningJob::of_line(active.game().line()));
    }
}

impl ChessView {
    pub fn near(&self) -> Color {
        self.board.near
    }

    /// The position that is shown.
    pub fn position<'a>(&self, game: &'a Match) -> &'a Chess {
        game.line().after(self.shown_plies(game))
    }

    /// The move that led to the position that is shown, in words.
    fn last_move(&self, game: &Match) -> String {
        let Some(index) = self.shown_plies(game).checked_sub(1) else { return tr!("chess-said-start") };
        speech::numbered(game.line().after(index), game.line().plies()[index].played)
    }

    fn shown_plies(&self, game: &Match) -> usize {
        self.browsing.unwrap_or(game.line().plies().len())
    }

    fn scene<'a>(&self, game: &'a Match, role: Role, pending: Option<&'a Ply>) -> Scene<'a> {
        let last = pending.or(game.line().plies()[..self.shown_plies(game)].last());
        Scene {
            position: last.map_or(game.line().after(0), |ply| &ply.after),
            last_move: last.map(|ply| ply.played),
            movable: role != Role::Spectator && self.browsing.is_none() && pending.is_none() && game.ending().is_none(),
            eager_cursor: true,
            premoving: game.computer_to_move() || online_side(role) == Some(!game.turn()),
        }
    }
}

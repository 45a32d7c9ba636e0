//! Reviews as they are stored: the engine's answers, the player's figures, and their blunders, which come back as
//! puzzles.

use super::{
    analysis::Analysis,
    coach::Motif,
    engine::{Eval, PositionHistory},
    fen,
    judgement::Judgement,
    puzzles::Puzzle,
    review::{Review, Reviewer},
    tree::{ROOT, Tree},
};
use crate::{
    i18n,
    play::{
        self, Day, Game, GameResult, Measure, Name, Outcome, Person, Player, PlayerId, Players, ResultsSummary, Score,
    },
};
use serde::{Deserialize, Serialize};
use serde_json::json;
use shakmaty::{Color, EnPassantMode, Position, zobrist::Zobrist64};
use std::collections::BTreeMap;

/// The levels: a review of the player's own game, one of anybody else's, and a try at a blunder.
const OWN: &str = "own";
const OTHER: &str = "other";
const RETRY: &str = "retry";
/// The days until a blunder comes back: after its review, after a first miss, and after each later one.
const INTERVALS: [i64; 3] = [1, 3, 7];
/// The commonest slip is that of this many games.
const RECENT_GAMES: usize = 20;

pub static RESULTS: Game = Game {
    levels: &[OWN],
    measures: &[
        Measure {
            message: "review-accuracy",
            of: |result| result.detail("accuracy"),
            show: |share| tr!("percent", number = share),
            step: 100,
        },
        Measure {
            message: "review-blunder",
            of: |result| result.detail("blunders"),
            show: |count| count.to_string(),
            step: 2,
        },
    ],
    remark: commonest_slip,
    ..Game::companion("chess-reviews")
};

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    /// The path of the engine, if it was not ours.
    engine: Option<String>,
    analyses: Vec<Analysis>,
}

/// One of the player's blunders.
#[derive(Clone, Serialize, Deserialize)]
pub struct Blunder {
    /// The position and the better line, as a puzzle's row.
    row: String,
    /// The player's score there.
    pub eval: Eval,
    /// What they played.
    pub san: String,
}

impl Blunder {
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::parse(&self.row)
    }
}

/// A review belongs to the game's moves, so it is found wherever the game is opened from. Before there were players' ids,
/// this was all of its id.
fn game_id(tree: &Tree) -> String {
    let end = tree.end_of(ROOT);
    let moves: Vec<_> = tree.path(end).into_iter().filter_map(|id| tree[id].played).collect();
    let text = fen::write(&tree.start) + &PositionHistory::new(tree.start.clone()).to_uci(&moves).concat();
    let key = tree.position(end).zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0;
    format!("review-{key:016x}{:08x}", crc32fast::hash(text.as_bytes()))
}

/// Each player's review of a game counts once for the side that they had in it.
fn id(game_id: &str, side: Option<Color>, player: &PlayerId) -> String {
    format!("{game_id}-{}{player}", side.map_or('o', Color::char))
}

/// The ids under which anyone on the device may have kept a review of the game.
pub fn ids(tree: &Tree, players: &Players) -> Vec<String> {
    let (game_id, mut ids) = (game_id(tree), Vec::new());
    for player in players.all().iter().flat_map(Player::ids) {
        ids.extend([None, Some(Color::White), Some(Color::Black)].map(|side| id(&game_id, side, player)));
    }
    ids.push(game_id);
    ids
}

/// Whether a kept review leaves nothing to add for this player.
pub fn is_enough(kept: &GameResult, tree: &Tree, player: &Player) -> bool {
    let Some(side) = counted_side(tree, player) else { return true };
    let is_of_side = |alias| kept.id == id(&game_id(tree), Some(side), alias) || kept.id == game_id(tree);
    kept.score.level == OWN && kept.players == [player.person()] && player.ids().any(is_of_side)
}

/// The side that has the player's name, or else a former name of theirs, if just one has.
pub fn own_side(tree: &Tree, player: &Player) -> Option<Color> {
    let names = ["White", "Black"].map(|tag| Name::new(tree.tag(tag)?).ok());
    let side = |is_own: &dyn Fn(&Name) -> bool| {
        let [white, black] = names.each_ref().map(|name| name.as_ref().is_some_and(is_own));
        (white != black).then_some(Color::from_white(white))
    };
    side(&|name| *name == player.name).or_else(|| side(&|name| player.has_been_called(name)))
}

/// An unfinished game counts for nobody.
fn counted_side(tree: &Tree, player: &Player) -> Option<Color> {
    own_side(tree, player).filter(|_| tree.result() != "*")
}

/// A finished review's result and record.
pub fn keep(tree: &Tree, reviewer: &Reviewer, review: &Review, player: &Player) -> (GameResult, String) {
    let side = counted_side(tree, player);
    let mut score =
        Score::new(if side.is_some() { OWN } else { OTHER }, vec![Outcome::Won], review.plies.div_ceil(2) as u32);
    if let Some(side) = side
        && let Some(accuracy) = review.accuracy(side)
    {
        let slips: Vec<_> = review.slips(side).into_iter().map(|index| &review.moves[index]).collect();
        let serious = slips.iter().filter(|slip| slip.judgement() >= Some(Judgement::Mistake));
        let motifs: Vec<_> = serious.filter_map(|slip| Some(slip.explanation.as_ref()?.motif())).collect();
        let count = slips.iter().filter(|slip| slip.judgement() == Some(Judgement::Blunder)).count();
        let turning_points = review.turning_points(side).into_iter().map(|index| &review.moves[index]);
        let retries: Vec<_> = turning_points
            .filter(|slip| slip.judgement() == Some(Judgement::Blunder))
            .map(|slip| Blunder { row: slip.puzzle().row(), eval: slip.best_line().eval, san: slip.san.clone() })
            .collect();
        score = score.with("accuracy", accuracy.round() as u64).with("blunders", count);
        score = score.with("motifs", json!(motifs)).with("retries", json!(retries));
    }
    let record = Record {
        version: 1,
        engine: reviewer.engine().map(String::from),
        analyses: reviewer.analyses().cloned().collect(),
    };
    let id = id(&game_id(tree), side, player.common_id());
    (GameResult::untimed(id, RESULTS.id, &player.person(), score), json!(record).to_string())
}

/// Gives the reviewer a record's answers, if they are its engine's and fit its game. Returns whether they did.
pub fn restore(reviewer: &mut Reviewer, record: &str) -> bool {
    let fits = |record: &Record| {
        record.engine.as_deref() == reviewer.engine()
            && record.analyses.len() == reviewer.progress().1
            && record.analyses.iter().all(|analysis| !analysis.lines.is_empty())
    };
    let Some(record) = serde_json::from_str(record).ok().filter(fits) else { return false };
    for (index, analysis) in record.analyses.into_iter().enumerate() {
        reviewer.add_analysis(index, analysis);
    }
    true
}

fn commonest_slip(results: &[&GameResult]) -> Option<String> {
    let games = results.iter().filter_map(|result| result.detail::<Vec<Motif>>("motifs")).take(RECENT_GAMES);
    let (mut counts, mut all) = (BTreeMap::<Motif, usize>::new(), 0);
    for motif in games.flatten() {
        all += 1;
        // These two name no habit that a player could work on.
        if !matches!(motif, Motif::Position | Motif::Material) {
            *counts.entry(motif).or_default() += 1;
        }
    }
    let (motif, count) = counts.into_iter().max_by_key(|(_, count)| *count)?;
    Some(tr!("review-commonest", kind = tr!(format!("review-kind-{}", motif.id())), count = count, all = all))
}

/// The blunders that are due on this day, the oldest first. A try is newer than its review, so the summary has all the
/// tries of each review that it has.
pub fn due(results: &ResultsSummary, player: &Person, today: Day) -> Vec<Blunder> {
    let mut due = Vec::new();
    for review in results.latest_of(player) {
        for blunder in review.detail::<Vec<Blunder>>("retries").unwrap_or_default().into_iter().rev() {
            let Some(id) = blunder.puzzle().map(|puzzle| puzzle.id()) else { continue };
            let is_try = |result: &&GameResult| {
                result.finished >= review.finished && result.detail("puzzle").as_ref() == Some(&id)
            };
            let tries: Vec<_> = results.latest_of(player).filter(is_try).collect();
            let days = (today.date() - i18n::day(tries.first().unwrap_or(&review).finished)).num_days();
            let is_solved = tries.iter().any(|result| result.score.outcomes == [Outcome::Won]);
            if !is_solved && days >= INTERVALS[tries.len().min(INTERVALS.len() - 1)] {
                due.push(blunder);
            }
        }
    }
    due.reverse();
    due
}

pub fn retry_result(puzzle: &Puzzle, player: &Person, outcome: Outcome) -> GameResult {
    GameResult::untimed(
        play::fresh_id(),
        RESULTS.id,
        player,
        Score::new(RETRY, vec![outcome], 1).with("puzzle", puzzle.id()),
    )
}

#[test]
fn a_blunder_comes_back_after_one_three_and_seven_days_until_it_is_solved() {
    use crate::play::Job;
    let text = "[Black \"Ann\"]\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";
    let tree = super::pgn::read_tree(text);
    let (ann, mut reviewer) = (Person::from(Name::new("Ann").unwrap()), Reviewer::new(&tree, None).unwrap());
    for (index, job) in reviewer.open_jobs().collect::<Vec<_>>() {
        reviewer.add_analysis(index, job.run().unwrap());
    }
    let (result, record) = keep(&tree, &reviewer, &reviewer.review(&tree), &Players::default().of(&ann));
    let mut again = Reviewer::new(&tree, None).unwrap();
    assert!(restore(&mut again, &record) && again.analyses().eq(reviewer.analyses()));
    assert!(!restore(&mut Reviewer::new(&tree, Some("stockfish".into())).unwrap(), &record));

    let reviewed = result.finished;
    assert!(commonest_slip(&[&result]).unwrap().contains("allowing a mate"));
    let mut results = ResultsSummary::of(&RESULTS, [result]);
    let mut days_due = Vec::new();
    for day in 0..30 {
        let now = reviewed + day * 24 * 3_600_000;
        assert!(due(&results, &Person::default(), Day::of(i18n::day(now))).is_empty());
        for blunder in due(&results, &ann, Day::of(i18n::day(now))) {
            days_due.push(day);
            let outcome = if day < 18 { Outcome::Lost } else { Outcome::Won };
            results.add(GameResult { finished: now, ..retry_result(&blunder.puzzle().unwrap(), &ann, outcome) });
        }
    }
    assert_eq!(days_due, [1, 4, 11, 18]);
}

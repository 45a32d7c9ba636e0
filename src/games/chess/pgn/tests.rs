use super::{fault::Cause, *};
use crate::games::chess::{
    fen,
    tree::{self, ROOT, Step},
};
use proptest::prelude::*;
use shakmaty::Position;

fn read(bytes: impl AsRef<[u8]>) -> Vec<ParsedGame> {
    Reader::new(bytes.as_ref()).map(Result::unwrap).collect()
}

/// Each game's exported movetext on one line, or its fault.
fn games(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let movetext =
        |game: Game| write(&game.tree).split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ");
    read(bytes).into_iter().map(|parsed| parsed.game.map_or_else(|fault| fault.to_string(), movetext)).collect()
}

#[test]
fn moves_read_the_same_however_they_are_written() {
    let clean = "1. e4 Nf6 2. e5 d5 3. exd6 e6 4. dxc7 Bb4 5. cxb8=N O-O 1/2-1/2";
    for written in [
        "1.e4 Nf6 2.e5 d5 3.exd6 e.p. e6 4.dxc7 Bb4 5.cxb8N 0-0 ½–½",
        "1. e2-e4 Ng8-f6 2. e4-e5 d7-d5 3. e5xd6ep e7-e6 4. d6:c7 Bf8–b4 5. c7xb8(N) Ke8-g8 1/2 - 1/2",
        "e2e4 g8f6 e4e5 d7d5 e5d6 e7e6 d6c7 f8b4 c7b8n e8g8 1/2",
        "1.\u{a0}♙e4 1…♞f6 2 e5, d5 3. ed6 (e.p.) e6\n\n4. d×c7 ♝\u{fe0e}b4\n5. cxb8=♘ o-o ½-½",
        "1. e4 Nf62. e5 d5 3. ed e6 4. dxc Bb4 5. cb=N 0-01/2-1/2",
        "1. e4 1. ... Ngf6 2. Pe5 d5 3. exd6e.p. e6 4. dxc7 Bxb4+ 5. cxb8/N O–O 1/2-1/2 1/2-1/2",
    ] {
        assert_eq!(games(written), [clean], "{written}");
    }
}

#[test]
fn glyphs_comments_and_variations_are_all_kept() {
    let written = "{Start} 1. e4!?$14 ; why {not}\n% aside\ne5+- ({Or} ⌓ 1... c5 2. -- (2. Z0) d6?!±) ({just words}) 2. Nf3= N 1-0 {Resigns}";
    let clean = "{ Start } 1. e4 $5 $14 { why (not) aside } 1... e5 $18 { just words } ({ Or } 1... c5 $142 2. -- (2. --) 2... d6 $6 $16) 2. Nf3 $10 $146 { Resigns } 1-0";
    assert_eq!(games(written), [clean]);
}

fn whites(reader: Reader<&[u8]>) -> Vec<String> {
    reader.map(|parsed| parsed.unwrap().game.unwrap().tree.tag("White").unwrap().to_owned()).collect()
}

#[test]
fn names_read_the_same_in_every_encoding_and_line_ending() {
    for (name, remark, legacy) in [
        ("Grünwäld, Jörn", "Weiß hätte früher rochieren müssen.", encoding_rs::WINDOWS_1252),
        ("Żurławek, Łucja", "Białe mogły już zbić gońca.", encoding_rs::WINDOWS_1250),
        ("Yıldızşahin, İpek", "Taşını yanlış yere çıktı.", encoding_rs::WINDOWS_1254),
        ("Bērziņš, Jānis", "Baltie varēja ņemt bandinieku, taču kļūdījās.", encoding_rs::WINDOWS_1257),
        ("Смирнова, Ольга", "Белые могли взять пешку.", encoding_rs::WINDOWS_1251),
    ] {
        for ending in ["\n", "\r\n", "\r"] {
            let text = format!("[White \"{name}\"]\n\n1. e4 {{{remark}}} *\n").replace('\n', ending).repeat(2);
            let marked = text.replace("[White", "\u{feff}[White");
            let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [legacy.encode(&text).0.into_owned(), marked.into_bytes(), little, big] {
                assert_eq!(whites(Reader::new(&bytes[..])), [name, name]);
            }
        }
    }
}

#[test]
fn a_bracket_with_the_next_moves_number_continues_the_line() {
    for (written, clean) in [
        ("1. e4 d6 2. Nf3 (2... e5) *", "1. e4 d6 2. Nf3 (2. Nf3 e5) *"),
        (
            "1. e4 d6 2. Nf3 ({Then} 2. ... e5 (2...h6)) Nf6",
            "1. e4 d6 2. Nf3 ({ Then } 2. Nf3 e5 (2... h6)) 2... Nf6 *",
        ),
        ("1. e4 d6 (2.a4 (2…a5)) 0-1", "1. e4 d6 (1... d6 2. a4 (2. a4 a5)) 0-1"),
        ("1. e4 d6 (1. a5) 2. Nf3 (2. e5)", "1. e4 d6 (1... a5) 2. Nf3 (2. e5) *"),
    ] {
        assert_eq!(games(written), [clean]);
    }
    assert!(read("1. e4 d6 2. Nf3 (2... Nc3)")[0].warnings[0].to_string().contains("read as 2. Nc3"));
}

#[test]
fn an_odd_result_after_the_moves_is_no_move() {
    for (result, end, clean) in [
        ("0-0", "0-0", "{ 0-0 } *"),
        ("0-0", "0–0 {Both left.}", "{ 0-0 Both left. } *"),
        ("0-0", "0-0 Nf6 5. d3 0-0 0-0", "4. O-O Nf6 5. d3 O-O { 0-0 } *"),
        ("0-0", "4. 0-0", "4. O-O *"),
        ("+/-", "+/-", "{ +/- } *"),
        ("½-0", "½-0", "{ ½-0 } *"),
    ] {
        let text = format!("[Result \"{result}\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 {end}\n\n[Event \"b\"] 1. d4");
        assert_eq!(games(&text), [format!("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 {clean}"), "1. d4 *".into()]);
        let warning = format!("{result} is not one of PGN’s results");
        assert!(read(text)[0].warnings.iter().any(|given| given.to_string().contains(&warning)));
    }
}

#[test]
fn rarer_spellings_are_read() {
    for (written, clean) in [
        ("1. e4 {Not 1. d4 d5 here.\n{Why?} e5 2. a3", "1. e4 { Not 1. d4 d5 here. (Why? } 1... e5 2. a3 *"),
        ("1. e4 {or 1. d4 {x} 1... e5", "1. e4 { or 1. d4 (x } 1... e5 *"),
        ("1. e4 {a {b} c} e5", "1. e4 { a (b) c } 1... e5 *"),
        ("1. e4 --- 2. d4 <> 3. c4 null", "1. e4 -- 2. d4 -- 3. c4 -- *"),
        ("1. e4 $18. e5 $1!", "1. e4 $18 e5 $1 $1 *"),
        ("1. f3 e5 2. g4 Qh4#0-1", "1. f3 e5 2. g4 Qh4# 0-1"),
        ("1. e4\n\ne51-0", "1. e4 e5 1-0"),
        ("1. e4 e5!½-½", "1. e4 e5 $1 1/2-1/2"),
        ("0.e4 e5\n1. d4 *", "1. e4 e5 2. d4 *"),
        ("1. e4 1-0 perte de temps --- merci", "1. e4 { perte de temps --- merci } 1-0"),
    ] {
        assert_eq!(games(written), [clean]);
    }
    assert_eq!(games("1. e4\n---\n[Event \"b\"] 1. d4"), ["1. e4 *", "{ --- } 1. d4 *"]);
    for variant in ["Odds Chess", "knight odds", "Handicap", "Fischer Random", "Chess 960 (Freestyle)", "wild/fr"] {
        assert_eq!(games(format!("[Variant \"{variant}\"] 1. e4")), ["1. e4 *"]);
    }
}

#[test]
fn positions_with_no_moves_are_games_of_their_own() {
    let [one, two] = ["7k/8/8/8/8/8/8/KQ6 w - - 0 1", "7k/8/8/8/8/8/8/KR6 w - - 0 1"];
    for (before, between) in [("", "\n"), ("", "\n\n"), ("[SetUp \"1\"]\n", "\n{Mate.}\n\n"), ("[Event \"e\"]", "\n\n")]
    {
        let read = read(format!("[FEN \"{one}\"]{between}{before}[FEN \"{two}\"]"));
        let starts: Vec<_> = read.into_iter().map(|parsed| fen::write(&parsed.game.unwrap().end)).collect();
        assert_eq!(starts, [one, two]);
    }
}

#[test]
fn a_malformed_tag_is_repaired_and_pointed_out() {
    for (tag, name, value) in [
        ("[White \"Ada]", "White", "Ada"),
        ("[White Ada\"]", "White", "Ada"),
        ("[White Ada Bo]", "White", "Ada Bo"),
        ("[White 'Ada']", "White", "Ada"),
        ("[White \"Ada] [Round \"1\"]", "White", "Ada"),
        ("[Home Team \"B\"]", "Home_Team", "B"),
    ] {
        for text in [format!("{tag}\n[Site \"s\"]\n\n1. e4"), format!("[Site \"s\"]\n{tag}\n\n1. e4")] {
            let [ParsedGame { game: Ok(game), warnings, .. }] = &read(&text)[..] else { panic!("{text}") };
            assert_eq!((game.tree.tag(name), game.tree.tag("Site"), game.plies), (Some(value), Some("s"), 1), "{text}");
            assert!(matches!(warnings[..], [Warning::OddTag(..)]), "{text}");
        }
    }
    assert_eq!(read_tree("[Event \"Spring\nOpen\"]\n[Site \"s\"]\n1. e4").tag("Event"), Some("Spring Open"));
}

#[test]
fn dates_are_written_as_pgn_and_extra_tags_in_ascii_order() {
    let text = write(&read_tree("[Date \"03/04/2020\"][b \"1\"][Z \"2\"][EventDate \"2020-01-02\"][ECO \"A00\"] *"));
    let extra = "[DateText \"03/04/2020\"]\n[ECO \"A00\"]\n[EventDate \"2020.01.02\"]\n[Z \"2\"]\n[b \"1\"]\n";
    assert!(text.contains("[Date \"2020.??.??\"]") && text.contains(extra), "{text}");
}

#[test]
fn a_line_longer_than_any_game_may_be_is_split_into_its_games() {
    let game = format!("1. e4 {{{}}} e5 2. Nf3 Nc6 1-0 ", "x".repeat(500));
    let plies = Reader::tags_only(game.repeat(10_000).as_bytes())
        .map(|parsed| parsed.unwrap().game.unwrap().plies)
        .collect::<Vec<_>>();
    assert_eq!(plies, [4; 10_000]);
}

#[test]
fn games_are_told_apart_however_they_are_spaced() {
    for written in [
        "[Event \"a\"]\n1. e4 e5\n[Event \"b\"]\n1. d4",
        "[Event \"a\"] [Site \"x\"] 1. e4 e5 *[Event \"b\"] 1. d4 *",
        "[event \"a\"]\n\n\n[Site \"x\"]\n\n\n1. e4\n\ne5\n\n\n\n  [ Event “b” ]\n\n1.\nd4\n\u{1a}",
        "1. e4 e5\n\n1. d4",
        "1. e4 e5 * 1. d4",
        "e2e4 e7e5 *\nd2d4",
    ] {
        assert_eq!(games(written), ["1. e4 e5 *", "1. d4 *"], "{written}");
    }
    assert_eq!(games("[White \"a\"]\n[Result \"1-0\"]\n\n[White \"b\"]\n\n0-1"), ["1-0", "0-1"]);
}

#[test]
fn words_outside_the_games_are_kept_and_pointed_out() {
    let text = "2025\n=====\n[Event \"a\"]\n\n1. e4\n\nRound 2: the e4 gambit\n\n[Event \"b\"]\n\n1. d4 1-0\nSent from my phone\n";
    assert_eq!(games(text), ["{ 2025 ===== } 1. e4 *", "{ Round 2: the e4 gambit } 1. d4 1-0"]);
    let mut reader = Reader::new(text.as_bytes());
    let warnings: Vec<_> = reader.by_ref().flat_map(|parsed| parsed.unwrap().warnings).collect();
    assert_eq!(warnings[1], Warning::Title(7, "Round 2: the e4 gambit".into()));
    assert_eq!(reader.into_tail().1, Some(Warning::Tail(12, "Sent from my phone".into())));
}

#[test]
fn harmless_words_round_a_game_are_kept_and_doubtful_ones_refused_or_pointed_out() {
    for (written, clean) in [
        ("1. e4 1-0 Black resigns", "1. e4 { Black resigns } 1-0"),
        ("1.\n\ne4!$14", "1. e4 $1 $14 *"),
        ("1. e4 1-0. (time)", "1. e4 { (time) } 1-0"),
        ("[pgn]1. e4 1 - 0 {why not Nf3 { or}[/PGN]", "1. e4 { why not Nf3 ( or } 1-0"),
        ("1. f3 e5 2. g4 Qh4 mate 0-1", "1. f3 e5 2. g4 Qh4# { mate } 0-1"),
        ("[Result \"0-0\"]\n\n0-0", "{ 0-0 } *"),
        ("7k/8/8/8/8/8/4P3/K7 b - - 0 9\n9... Kg8 10. e4", "9... Kg8 10. e4 *"),
    ] {
        assert_eq!(games(written), [clean]);
    }
    for game in ["Game 2: 1. e4 e5 0-1", "1. P-K4 P-K4 2. N-KB3"] {
        assert!(read(format!("{game}\n\n[Event \"next\"] *"))[0].game.is_err(), "{game}");
    }
    assert!(read("1. e4 e5 3. Nf3")[0].warnings[0].to_string().contains("numbered 3 was read as 2. Nf3"));
}

#[test]
fn the_players_of_a_game_with_no_moves_do_not_pass_to_the_next() {
    let file =
        PgnFile::read(&b"[White \"A\"]\n\n[Black \"B\"]\n\n[Event \"e\"]\n[White \"C\"]\n\n1. e4 0-1"[..]).unwrap();
    let entries: Vec<_> = (0..file.entries.len()).map(|index| file.tree(index).unwrap()).collect();
    let tags: Vec<_> = entries.iter().map(|game| ["White", "Black", "Event"].map(|name| game.tag(name))).collect();
    assert_eq!(tags, [[Some("A"), Some("B"), None], [Some("C"), None, Some("e")]]);
}

#[test]
fn tags_keep_their_quotes_and_unknown_ones_survive() {
    let game = read_tree(
        "[White \"A \"B\" C\"]\n[Black \"D \\\"E\\\"] \\\\\"]\n[Site \"C:\\games\\\"]\n[My_Tag \"\u{1b}[2J\"]\n[Result \"½-½\"]\n*",
    );
    let values = ["White", "Black", "Site", "My_Tag", "Result"];
    let expected = ["A \"B\" C", "D \"E\"] \\", "C:\\games\\", "\u{fffd}[2J", "1/2-1/2"].map(Some);
    assert_eq!(values.map(|name| game.tag(name)), expected);
    assert_eq!(
        values.map(|name| read_tree(&write(&game)).tag(name).map(String::from)),
        expected.map(|v| v.map(String::from))
    );
}

#[test]
fn a_bad_game_is_refused_with_line_move_and_cause_and_the_next_still_loads() {
    for (bad, expected) in [
        ("1. e4 e5\n2. Ke3", "line 3, at 2. Ke3: no king can go to e3"),
        ("1. d4 d5 2. Nf3 e6 3. Nd2", "line 2, at 3. Nd2: it could mean Nbd2, Nfd2"),
        ("1. e4 e5 2. Qh5 f6", "line 2, at 2... f6: it would leave the king in check"),
        ("1. e4 e5 2.Sf3", "line 2, at 2. Sf3: S is a piece letter of another language, such as German"),
        ("1. e4 e5 2. Re2 Cf6", "C is a piece letter of another language, such as French"),
        ("oops. e4 {x} e5", "line 2, at 1. oops."),
        ("1. e4 oops e5", "line 2, at 1... oops: this is no move"),
        ("1. e4 e5z", "at 1... e5z"),
        ("1. e4\n\nthen he left\n\ne5", "line 4, at 1... then"),
        ("1. e4 {never closed e5 2. Nf3", "line 2, at 1...: a comment opens here and never closes"),
        ("1. e4 {left open e5 2. d4 {fine} d5 3. c4", "a comment opens here and never closes"),
        ("1. e4 {good 1... e5 2. Nf3 {fine} Nc6 1-0", "a comment opens here and never closes"),
        ("1. e4 (1. d4 d5", "a variation opens here and never closes"),
        ("1. e4 ) e5", "a bracket"),
        ("1. e4 1-0 e5", "after the result"),
        ("1. f3 e5 2. g4 Qh4# 3. a3", "already over"),
        ("[Variant \"Atomic\"]\n1. e4", "line 2: the variant Atomic"),
        ("[FEN \"8/8/8/8/8/8/8/K7 w\"]", "needs a king"),
        ("[Variant \"Crazyhouse960\"]\n1. e4", "the variant Crazyhouse960"),
        ("1. e4 e5 2. ed", "no pawn on the e file can take on the d file"),
        ("[FEN \"7k/8/8/3p4/2Pp4/2P5/8/K7 w\"] 1. cd", "it could mean cxd4, cxd5"),
    ] {
        let read = games(format!("[Event \"bad\"]\n{bad}\n\n[Event \"good\"]\n\n1. d4 {{ok}} *\n"));
        assert!(read.len() == 2 && read[0].contains(expected) && read[1] == "1. d4 { ok } *", "{bad}: {read:?}");
    }
}

#[test]
fn chess960_castles_with_or_without_its_tag() {
    for variant in ["[Variant \"fischerandom\"]", ""] {
        let game = read_tree(&format!(
            "{variant}[FEN \"bqnnrbkr/pppppppp/8/8/8/8/PPPPPPPP/BQNNRBKR w KQkq - 0 1\"] 1. g3 a6 2. Bg2 a5 3. O-O"
        ));
        assert!(fen::write(&game.position(game.end_of(ROOT))).contains("/BQNNRRK1 b he"));
        assert!(write(&game).contains("[SetUp \"1\"]\n[Variant \"Chess960\"]"));
    }
}

#[test]
fn games_beyond_the_limits_are_refused_and_those_within_them_need_little_stack() {
    let nested = |depth: usize| {
        let moves = ["Nf3", "Nf6", "Ng1", "Ng8"].iter().cycle().take(depth);
        moves.map(|san| format!("{san} ({san} ")).collect::<String>() + &")".repeat(depth)
    };
    let long = |plies: usize| "Nf3 Nf6 Ng1 Ng8\n".repeat(plies / 4);
    let check = move || {
        for within in [nested(MAX_NESTING), long(MAX_PLIES)] {
            assert_eq!(read_tree(&write(&read_tree(&within))).steps(), read_tree(&within).steps());
        }
        let huge = format!("1. e4 {{{}}}", "word ".repeat(MAX_BYTES / 4));
        for (beyond, cause) in
            [(nested(MAX_NESTING + 1), Cause::TooDeep), (long(MAX_PLIES + 4), Cause::TooLarge), (huge, Cause::TooLarge)]
        {
            let mut read = read(beyond + "\n\n[Event \"next\"] 1. e4");
            assert!(read.pop().unwrap().game.is_ok());
            assert_eq!(read.remove(0).game.err().unwrap().cause, cause);
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn a_compressed_file_is_reported_as_not_text() {
    let fault = Reader::new(&b"PK\x03\x04\x14\0\0\0\x08\0"[..]).next().unwrap().err().unwrap();
    assert!(fault.to_string().contains("unpack"));
}

#[test]
fn saving_one_game_leaves_the_text_of_the_others() {
    let (first, last) = ("Club night\n[White \"Müller\"]\n1.e4 Sf6 {open\n\n", "[White \"Cy\"]\n1.c4   *\n\nThe end\n");
    let text = format!("{first}[White \"Bo\"]\n1.d4 *\n\n{last}");
    let mut pgn_file = PgnFile::read(text.as_bytes()).unwrap();
    assert_eq!(
        (pgn_file.bytes().unwrap(), pgn_file.search("MULLER"), pgn_file.search("bo *")),
        (text.clone().into(), vec![0], vec![1])
    );

    let mut game = pgn_file.tree(1).unwrap();
    game[1].comment = "Mine".into();
    pgn_file.put(1, &game).unwrap();
    let saved = String::from_utf8(pgn_file.bytes().unwrap()).unwrap();
    assert!(saved.starts_with(first) && saved.ends_with(last) && saved.contains("1. d4 { Mine } *"), "{saved}");
}

#[test]
fn saving_keeps_the_bytes_of_other_games_whatever_encoding_was_assumed() {
    let (first, last) = (&b"[White \"Gy\xf5z\xf5\"]\r\n1.e4 {\xe9} * "[..], "[White \"Ő\"]\r\n1.c4 *".as_bytes());
    for comment in ["é", "美咲"] {
        let mut file = PgnFile::read(&[first, b"1.d4 {\xe1} *\r\n", last].concat()[..]).unwrap();
        let mut game = file.tree(1).unwrap();
        game[1].comment = comment.into();
        file.put(1, &game).unwrap();
        file.put(3, &game).unwrap();
        let saved = file.bytes().unwrap();
        assert!(saved.starts_with(first.trim_ascii_end()) && memchr::memmem::find(&saved, last).is_some());
        let again = FileReader::new(&saved[..], file.guess.clone()).finish().unwrap();
        assert_eq!([1, 3].map(|index| again.tree(index).unwrap()[1].comment.clone()), [comment; 2]);
    }
}

#[test]
fn a_search_minds_neither_accents_nor_dashes() {
    let text = "[White \"Sørensen\"][Black \"Łukasz Weiß\"][Site \"Oslo\"][ECO \"C20\"] 1. e4 1-0 1. d4 ½-½";
    let file = PgnFile::read(text.as_bytes()).unwrap();
    for query in ["sorensen", "SØREN", "lukasz weiss", "1–0", "oslo", "c20"] {
        assert_eq!(file.search(query), [0], "{query}");
    }
    assert_eq!(file.search("½–½"), [1]);
}

/// A tree's content in a comparable form, without the ids of its nodes.
fn content(tree: &Tree) -> Vec<String> {
    let describe = |step: Step| match step {
        Step::Move { id, number, san, .. } => {
            format!("{:?}", (number, san, &tree[id].preface, &tree[id].comment, &tree[id].glyphs))
        }
        bracket => format!("{bracket:?}"),
    };
    let tags = ["White", "Odd"].map(|name| format!("{:?}", tree.tag(name)));
    tree.steps()
        .into_iter()
        .map(describe)
        .chain(tags)
        .chain([fen::write(&tree.start), tree[ROOT].comment.clone()])
        .collect()
}

const AWKWARD: &str = r#"(\[Event "x"\]|\[%clk 0:01:00\]|1-0|%|[{}();"\\\[\]]|\n\n| | |\PC{1,12}){0,24}"#;
const PGN_LIKE: &str = r#"(\[|\]|"|\{|\}|\(|\)|;|%|\$|1\.|\.\.\.|e4|e5|Nf3|O-O|--|ed|0-0|\[Result "0-0"\]|1-0|\*|=Q|!|\[FEN "|\[Event "a"\]|\n|\r| | |\PC){0,80}"#;

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn export_then_import_gives_the_same_tree(
        chess960: Option<u16>,
        name in AWKWARD,
        edits in prop::collection::vec((0..12u8, any::<u8>(), any::<u8>(), AWKWARD), 0..60),
    ) {
        let mut game = Tree::new(chess960.map(fen::chess960).unwrap_or_default());
        game.set_tag("White", &name);
        game.set_tag("Odd", &name);
        let mut at = ROOT;
        for (kind, a, b, text) in edits {
            let position = game.position(at);
            let moves = position.legal_moves();
            match kind {
                0 => at = game[at].parent,
                1 => at = game.path(at).get(usize::from(a) % 8).copied().unwrap_or(ROOT),
                2 => tree::append(&mut game[at].comment, &text),
                3 if at != ROOT => game[at].glyphs.push(b),
                4 if game.variation_of(at) == Some(at) => tree::append(&mut game[at].preface, &text),
                5 if a < 80 => game.promote(at),
                5 if a < 130 && at != ROOT => {
                    game.delete(at);
                    at = game[at].parent;
                }
                6 if !position.is_check() => at = game.add(at, None),
                _ if !moves.is_empty() => at = game.add(at, Some(moves[usize::from(a) % moves.len()])),
                _ => {}
            }
        }
        let text = write(&game);
        let mut again = read(text.repeat(2));
        prop_assert_eq!(again.len(), 2, "{}", text);
        let again = again.remove(1).game.map_err(|fault| TestCaseError::fail(format!("{fault}\n{text}")))?.tree;
        prop_assert_eq!(content(&again), content(&game));
        prop_assert_eq!(write(&again), text);
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(3000))]

    #[test]
    fn any_bytes_are_read_or_refused_and_what_is_read_can_be_saved(text in PGN_LIKE, noise: Vec<u8>, noisy: bool) {
        let bytes = [text.as_bytes(), if noisy { &noise } else { &[] }].concat();
        let Ok(mut file) = PgnFile::read(&bytes[..]) else { return Ok(()) };
        if crate::text::utf16(&bytes).is_none() {
            prop_assert_eq!(file.bytes().unwrap(), bytes);
        }
        for index in 0..file.entries.len() {
            match file.tree(index) {
                Ok(game) => {
                    file.put(index, &game).unwrap();
                    prop_assert_eq!(content(&file.tree(index).unwrap()), content(&game));
                }
                Err(fault) => {
                    prop_assert!(file.entries[index].fault.is_some() && fault.to_string().contains("line"), "{}", fault)
                }
            }
        }
    }
}

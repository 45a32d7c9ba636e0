//! `parlour mines`.

use crate::command_line::{parlour, run};
use serde_json::{Value, json};
use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

fn generate(more: &str) -> crate::command_line::Output {
    parlour(&format!("mines generate --width 9 --height 7 {more}").split(' ').collect::<Vec<_>>(), "")
}

fn analyse(input: &[u8]) -> (i32, Vec<Value>) {
    let answer = run(crate::PARLOUR, &["mines", "analyse", "-", "--json"], input);
    (answer.code, answer.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
fn a_seed_gives_the_same_layouts_and_they_can_be_analysed() {
    let [one, same, other] =
        [1, 1, 2].map(|seed| generate(&format!("--mines 20 --first 0,0 --no-guess --count 3 --seed {seed}")).out);
    assert!(one == same && one != other && one.starts_with("..") && one.ends_with("\n\n"));
    assert_eq!((one.matches('*').count(), one.lines().count()), (60, 24));
    let (code, answers) = analyse(one.as_bytes());
    assert!(code == 0 && answers.len() == 3 && answers.iter().all(|answer| answer["bbbv"].as_u64() > Some(0)));
}

#[test]
fn what_cannot_be_dealt_is_refused_with_its_cause() {
    for (more, code, cause) in [
        ("--mines 63 --first 0,0", 1, "fewer mines than the 63 cells"),
        ("--mines 10 --first 9,0", 1, "outside the board"),
        ("--mines 58 --first 4,4 --no-guess", 1, "logic alone"),
        ("--mines 10 --first middle", 2, "a column and a row"),
    ] {
        let answer = generate(more);
        assert!(answer.code == code && answer.out.is_empty() && answer.err.contains(cause), "{more}: {}", answer.err);
    }
}

#[test]
fn boards_read_the_same_however_they_were_saved_and_a_bad_one_spoils_no_other() {
    let text = "mines 1\n#1F##\n\n*..\n..*\n\nmines 1\n#9\n\nmines 1\n##\n#\n\nmines 2\n1#\n\nmines 0\n#";
    let (code, answers) = analyse(text.as_bytes());
    assert_eq!(
        answers[0],
        json!({ "probabilities": [[0.5, null, 0.5, 0.0, 0.0]], "safe": [[3, 0], [4, 0]], "best": [3, 0] })
    );
    assert_eq!((code, &answers[1], &answers[5]["best"]), (1, &json!({ "bbbv": 4 }), &json!([0, 0])));
    for (answer, cause) in answers[2..].iter().zip(["line 8: '9'", "line 12: this row has 1", "line 14: no layout"]) {
        assert!(answer["error"].as_str().unwrap().starts_with(cause), "{answer}");
    }
    let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in
        [format!("\u{feff}{}", text.replace('\n', " \r\n")).into_bytes(), text.replace('\n', "\r").into_bytes(), wide]
    {
        assert_eq!(analyse(&saved).1, answers);
    }
    assert!(analyse(".".repeat(1 << 20).as_bytes()).1[0]["error"].as_str().unwrap().contains("at most 32"));
}

#[test]
fn each_board_is_answered_before_the_next_is_sent() {
    let mut command = Command::new(crate::PARLOUR);
    let mut child =
        command.args(["mines", "analyse", "-", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut lines) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (layout, answer) in [("...\n\n", "{\"bbbv\":1}"), (".*.\n\n", "{\"bbbv\":2}")] {
        input.write_all(layout.as_bytes()).unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

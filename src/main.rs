//! The `parlour` program, natively and in the browser.

fn main() -> std::process::ExitCode {
    parlour::run()
}

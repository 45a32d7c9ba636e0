//! Starts `parlour uci` from the same folder, for chess programs that cannot pass an argument to an engine.

use std::{
    env, io,
    process::{Command, ExitCode},
};

fn main() -> ExitCode {
    launch().unwrap_or_else(|cause| {
        eprintln!("parlour-uci: the program parlour must be in the same folder: {cause}");
        ExitCode::FAILURE
    })
}

fn launch() -> io::Result<ExitCode> {
    let parlour = env::current_exe()?.canonicalize()?.with_file_name(format!("parlour{}", env::consts::EXE_SUFFIX));
    let mut command = Command::new(parlour);
    command.arg("uci").args(env::args_os().skip(1));
    cfg_select! {
        unix => Err(std::os::unix::process::CommandExt::exec(&mut command)),
        _ => Ok(if command.status()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
    }
}

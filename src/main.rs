//! The `parlour` program, natively and in the browser.

// The PGN reader's two threads free each other's memory, and on glibc's allocator wait for its lock.
#[cfg(not(target_arch = "wasm32"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    parlour::run()
}

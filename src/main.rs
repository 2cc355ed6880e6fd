//! The program `number-wheel`.

fn main() -> std::process::ExitCode {
    number_wheel::cli::main()
}

fn main() -> std::process::ExitCode {
    bleedout::main()
}

//! Fails the build if the classic pack does not load.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if let Err(error) = luckstone_content::Content::with_packs(&[]) {
        println!("cargo::error={}", error.to_string().replace('\n', " "));
    }
}

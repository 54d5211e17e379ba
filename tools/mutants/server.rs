//! Takes the place of a suite's harness: names the tests, and then runs one for each line of input.
//!
//! `TEST` runs here, which also fills the caches, and is answered with the visits to each site. `TEST SITE CHOICE
//! SECONDS` runs in a fork with that mutant. Each answer begins with whether the test passed.

extern crate test;

use std::sync::atomic::Ordering::Relaxed;

use luckstone_content::switch::{CHOICE, SITE, VISITS};
use test::{TestDescAndFn, TestFn};

unsafe extern "C" {
    safe fn fork() -> i32;
    safe fn waitpid(process: i32, status: &mut i32, options: i32) -> i32;
    safe fn alarm(seconds: u32) -> u32;
    safe fn _exit(status: i32) -> !;
}

pub(crate) fn serve(tests: &[&TestDescAndFn]) {
    println!("> {}", tests.iter().map(|test| test.desc.name.as_slice()).collect::<Vec<_>>().join(" "));
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let mut words = line.split(' ');
        let name = words.next();
        let test = tests.iter().find(|test| Some(test.desc.name.as_slice()) == name).unwrap();
        let TestFn::StaticTestFn(test) = test.testfn else { panic!("it is no plain test") };
        let passes = || std::panic::catch_unwind(test).is_ok_and(|outcome| outcome.is_ok());
        if let [site, choice, seconds] = words.map(|word| word.parse().unwrap()).collect::<Vec<usize>>()[..] {
            let (process, mut status) = (fork(), 0);
            if process == 0 {
                std::panic::set_hook(Box::new(|_| ()));
                SITE.store(site, Relaxed);
                CHOICE.store(choice, Relaxed);
                alarm(seconds as u32);
                _exit(i32::from(!passes()));
            }
            waitpid(process, &mut status, 0);
            println!("> {}", status == 0);
        } else {
            let passed = passes();
            let visits = VISITS.iter().map(|count| count.swap(0, Relaxed)).enumerate().filter(|&(_, count)| count > 0);
            println!("> {passed}{}", visits.map(|(site, count)| format!(" {site}:{count}")).collect::<String>());
        }
    }
}

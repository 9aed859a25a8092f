import fc from 'fast-check';

// One seed for every property test, so that a failure is the same failure everywhere.
fc.configureGlobal({ seed: 1972 });

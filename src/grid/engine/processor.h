/* Which optional instructions are worth using on this processor. */
#ifndef GRID_ENGINE_PROCESSOR_H
#define GRID_ENGINE_PROCESSOR_H

/* Each has all that the one before has. */
typedef enum {
    PROCESSOR_ANY,
    PROCESSOR_AVX2, /* with popcnt, BMI and BMI2 */
    PROCESSOR_QUICK_PDEP
} Processor;

/* Marks a function that only runs where there is PROCESSOR_AVX2. */
#ifdef __x86_64__
#define FOR_AVX2 __attribute__((target("popcnt,bmi,bmi2,avx2")))
#else
#define FOR_AVX2
#endif

/* Returns the most that the running machine offers. */
static inline Processor this_processor(void) {
#ifdef __x86_64__
    if (!__builtin_cpu_supports("popcnt") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("avx2"))
        return PROCESSOR_ANY;
    /* Up to Zen 2, AMD runs pdep as microcode, in up to hundreds of cycles. */
    if (__builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h"))
        return PROCESSOR_AVX2;
    return PROCESSOR_QUICK_PDEP;
#else
    return PROCESSOR_ANY;
#endif
}

#endif

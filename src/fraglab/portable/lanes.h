/* Eight floats at a time, as a vector type of gcc and clang.
 * Each lane is rounded as a lone float would be, so the instruction set changes no result. */
#ifndef FRAGLAB_LANES_H
#define FRAGLAB_LANES_H

#define LANES 8
typedef float Lanes __attribute__((vector_size(4 * LANES), aligned(4 * LANES), may_alias));
typedef int Mask __attribute__((vector_size(4 * LANES)));
typedef float Half __attribute__((vector_size(2 * LANES)));
typedef int HalfMask __attribute__((vector_size(2 * LANES)));

static inline Lanes splat(float x) { return (Lanes){x, x, x, x, x, x, x, x}; }
static inline float lane(Lanes v, int i) { return v[i]; }
static inline Lanes where(Mask keep, Lanes v) { return (Lanes)(keep & (Mask)v); }
static inline Lanes blend(Mask m, Lanes a, Lanes b) {
    return (Lanes)((m & (Mask)a) | (~m & (Mask)b));
}
static inline Lanes lanes_copysign(Lanes size, Lanes sign) {
    return blend((Mask)splat(-0.0f), sign, size);
}
static inline Lanes load(const float *values) {
    Lanes v;
    __builtin_memcpy(&v, values, sizeof v);
    return v;
}

#ifdef __AVX2__
#include <immintrin.h>

static inline Mask below(Lanes a, Lanes b) { return a < b; }
static inline Mask at_most(Lanes a, Lanes b) { return a <= b; }
static inline Lanes lanes_min(Lanes a, Lanes b) { return _mm256_min_ps(a, b); }
static inline Lanes lanes_max(Lanes a, Lanes b) { return _mm256_max_ps(a, b); }
static inline Lanes lanes_sqrt(Lanes v) { return _mm256_sqrt_ps(v); }
static inline int lane_bits(Mask m) { return _mm256_movemask_ps((Lanes)m); }

static inline Lanes largest_of_each(Lanes a, Lanes b, Lanes c, Lanes d) {
    Lanes ab = lanes_max(_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b));
    Lanes cd = lanes_max(_mm256_unpacklo_ps(c, d), _mm256_unpackhi_ps(c, d));
    Lanes all = lanes_max(_mm256_shuffle_ps(ab, cd, 0x44), _mm256_shuffle_ps(ab, cd, 0xEE));
    return lanes_max(all, _mm256_permute2f128_ps(all, all, 1));
}

/* Unlike ?:, these two never become a branch; unlike intrinsics, they fill no spare lanes. */
static inline float larger(float a, float b) {
    __asm__("vmaxss %2, %1, %0" : "=x"(a) : "x"(a), "x"(b));
    return a;
}
static inline float if_at_least(float x, float bar, float a, float b) {
    __asm__("vcmpgess %2, %1, %0" : "=x"(x) : "x"(x), "x"(bar));
    __asm__("vblendvps %3, %2, %1, %0" : "=x"(a) : "x"(b), "x"(a), "x"(x));
    return a;
}

#else /* Any other processor. Compilers compare a vector too wide for it lane by lane, so split it. */

typedef union { Lanes lanes; Mask mask; Half half[2]; HalfMask half_mask[2]; } Halves;

#define BY_HALVES(a, b, operator) \
    Halves x = {a}, y = {b}, out; \
    out.half_mask[0] = x.half[0] operator y.half[0]; \
    out.half_mask[1] = x.half[1] operator y.half[1]; \
    return out.mask

static inline Mask below(Lanes a, Lanes b) { BY_HALVES(a, b, <); }
static inline Mask at_most(Lanes a, Lanes b) { BY_HALVES(a, b, <=); }
static inline Lanes lanes_min(Lanes a, Lanes b) { return blend(below(a, b), a, b); }
static inline Lanes lanes_max(Lanes a, Lanes b) { return blend(below(b, a), a, b); }
static inline Lanes lanes_sqrt(Lanes v) {
    for (int i = 0; i < LANES; i++) v[i] = __builtin_sqrtf(v[i]);
    return v;
}
static inline int lane_bits(Mask m) {
    Halves bits = {.mask = m & (Mask){1, 2, 4, 8, 16, 32, 64, 128}};
    HalfMask four = bits.half_mask[0] | bits.half_mask[1];
    return four[0] | four[1] | four[2] | four[3];
}

static inline float larger(float a, float b) { return a > b ? a : b; }
static inline float if_at_least(float x, float bar, float a, float b) { return x >= bar ? a : b; }

static inline float largest(Lanes v) {
    float most = v[0];
    for (int i = 1; i < LANES; i++) most = larger(most, v[i]);
    return most;
}
static inline Lanes largest_of_each(Lanes a, Lanes b, Lanes c, Lanes d) {
    return (Lanes){largest(a), largest(b), largest(c), largest(d)};
}

#endif
#endif

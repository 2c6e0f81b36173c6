/* Eight floats at a time, as a vector type of gcc and clang.
 * Each lane is rounded as a lone float would be, so the instruction set changes no result. */
#ifndef FRAGLAB_LANES_H
#define FRAGLAB_LANES_H

#include <stddef.h>

#define LANES 8
typedef float Lanes __attribute__((vector_size(4 * LANES), aligned(4 * LANES), may_alias));
typedef int Mask __attribute__((vector_size(4 * LANES)));
typedef float Half __attribute__((vector_size(2 * LANES)));
typedef int HalfMask __attribute__((vector_size(2 * LANES)));
typedef struct { Lanes a, b, c, d; } Fields;

static inline Lanes splat(float x) { return (Lanes){x, x, x, x, x, x, x, x}; }
static inline float lane(Lanes v, int i) { return v[i]; }
static inline Lanes where(Mask keep, Lanes v) { return (Lanes)(keep & (Mask)v); }
static inline Lanes mix_bits(Mask m, Lanes a, Lanes b) {
    return (Lanes)((m & (Mask)a) | (~m & (Mask)b));
}
static inline Lanes lanes_copysign(Lanes size, Lanes sign) {
    return mix_bits((Mask)splat(-0.0f), sign, size);
}
/* The stores are volatile, or the compiler would replace a loop of them with a slower memset. */
static inline void clear_lanes(float *values) {
    typedef float Anywhere __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
    *(volatile Anywhere *)values = splat(0);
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
static inline Mask holds(Lanes ints, int value) { return (Mask)ints == value; }
static inline Lanes blend(Mask m, Lanes a, Lanes b) { return _mm256_blendv_ps(b, a, (Lanes)m); }
static inline Lanes lanes_min(Lanes a, Lanes b) { return _mm256_min_ps(a, b); }
static inline Lanes lanes_max(Lanes a, Lanes b) { return _mm256_max_ps(a, b); }
static inline Lanes lanes_sqrt(Lanes v) { return _mm256_sqrt_ps(v); }
static inline Mask truncated(Lanes v) { return (Mask)_mm256_cvttps_epi32(v); }
static inline Lanes as_floats(Lanes ints) { return _mm256_cvtepi32_ps((__m256i)ints); }
static inline int lane_bits(Mask m) { return _mm256_movemask_ps((Lanes)m); }
static inline Lanes look_up(const unsigned char *table, Lanes ints) {
    return (Lanes)((Mask)_mm256_i32gather_epi32((const int *)table, (__m256i)ints, 1) & 0xFF);
}

static inline Lanes largest_of_each(Lanes a, Lanes b, Lanes c, Lanes d) {
    Lanes ab = lanes_max(_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b));
    Lanes cd = lanes_max(_mm256_unpacklo_ps(c, d), _mm256_unpackhi_ps(c, d));
    Lanes all = lanes_max(_mm256_shuffle_ps(ab, cd, 0x44), _mm256_shuffle_ps(ab, cd, 0xEE));
    return lanes_max(all, _mm256_permute2f128_ps(all, all, 1));
}

/* Transposes the 4 by 4 floats in each half of the four vectors. */
static inline Fields transposed(Lanes a, Lanes b, Lanes c, Lanes d) {
    Lanes ab_low = _mm256_unpacklo_ps(a, b), ab_high = _mm256_unpackhi_ps(a, b);
    Lanes cd_low = _mm256_unpacklo_ps(c, d), cd_high = _mm256_unpackhi_ps(c, d);
    return (Fields){
        _mm256_shuffle_ps(ab_low, cd_low, 0x44), _mm256_shuffle_ps(ab_low, cd_low, 0xEE),
        _mm256_shuffle_ps(ab_high, cd_high, 0x44), _mm256_shuffle_ps(ab_high, cd_high, 0xEE)};
}
/* These do what _mm256_loadu2_m128 and _mm256_storeu2_m128 do, which gcc lacks before version 10. */
static inline Lanes load_halves(const float *high, const float *low) {
    return _mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps(low)), _mm_loadu_ps(high), 1);
}
static inline void store_halves(float *high, float *low, Lanes v) {
    _mm_storeu_ps(low, _mm256_castps256_ps128(v));
    _mm_storeu_ps(high, _mm256_extractf128_ps(v, 1));
}
#define PAIR(i) (float *)((char *)records[i + 4] + offset), (float *)((char *)records[i] + offset)
static inline Fields read_fields(void *const *records, size_t offset) {
    return transposed(load_halves(PAIR(0)), load_halves(PAIR(1)),
                      load_halves(PAIR(2)), load_halves(PAIR(3)));
}
static inline void write_fields(void *const *records, size_t offset, Fields fields) {
    fields = transposed(fields.a, fields.b, fields.c, fields.d);
    store_halves(PAIR(0), fields.a);
    store_halves(PAIR(1), fields.b);
    store_halves(PAIR(2), fields.c);
    store_halves(PAIR(3), fields.d);
}
#undef PAIR

/* These two are written in assembly, because the compiler may turn ?: into a branch, and an
 * intrinsic costs extra instructions to fill the lanes that a lone float does not use. */
static inline float larger(float a, float b) {
    __asm__("vmaxss %2, %1, %0" : "=x"(a) : "x"(a), "x"(b));
    return a;
}
static inline float if_at_least(float x, float bar, float a, float b) {
    __asm__("vcmpgess %2, %1, %0" : "=x"(x) : "x"(x), "x"(bar));
    __asm__("vblendvps %3, %2, %1, %0" : "=x"(a) : "x"(b), "x"(a), "x"(x));
    return a;
}

#else /* Any other processor. */

/* A compiler compares a vector that is too wide for the processor one lane at a time. So the
 * comparisons below work on its two halves. */
typedef union { Lanes lanes; Mask mask; Half half[2]; HalfMask half_mask[2]; } Halves;

#define BY_HALVES(a, b, operator) \
    Halves x = {a}, y = {b}, out; \
    out.half_mask[0] = x.half[0] operator y.half[0]; \
    out.half_mask[1] = x.half[1] operator y.half[1]; \
    return out.mask

static inline Mask below(Lanes a, Lanes b) { BY_HALVES(a, b, <); }
static inline Mask at_most(Lanes a, Lanes b) { BY_HALVES(a, b, <=); }
static inline Mask holds(Lanes ints, int value) {
    Halves x = {ints}, out;
    out.half_mask[0] = x.half_mask[0] == value;
    out.half_mask[1] = x.half_mask[1] == value;
    return out.mask;
}
static inline Lanes blend(Mask m, Lanes a, Lanes b) { return mix_bits(m, a, b); }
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
static inline Mask truncated(Lanes v) {
    return (Mask){v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]};
}
static inline Lanes as_floats(Lanes ints) {
    Mask v = (Mask)ints;
    return (Lanes){v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]};
}
static inline Lanes look_up(const unsigned char *table, Lanes ints) {
    Mask found = (Mask)ints;
    for (int i = 0; i < LANES; i++) found[i] = table[found[i]];
    return (Lanes)found;
}

static inline Fields read_fields(void *const *records, size_t offset) {
    Mask a = {0}, b = {0}, c = {0}, d = {0};
    for (int i = 0; i < LANES; i++) {
        int four[4];
        __builtin_memcpy(four, (char *)records[i] + offset, sizeof four);
        a[i] = four[0], b[i] = four[1], c[i] = four[2], d[i] = four[3];
    }
    return (Fields){(Lanes)a, (Lanes)b, (Lanes)c, (Lanes)d};
}
static inline void write_fields(void *const *records, size_t offset, Fields fields) {
    Mask a = (Mask)fields.a, b = (Mask)fields.b, c = (Mask)fields.c, d = (Mask)fields.d;
    for (int i = 0; i < LANES; i++) {
        int four[4] = {a[i], b[i], c[i], d[i]};
        __builtin_memcpy((char *)records[i] + offset, four, sizeof four);
    }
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

static inline Lanes table_index(Lanes row, int columns, Lanes column) {
    return (Lanes)(truncated(row) * columns + truncated(column));
}
static inline Mask mask_of(int bits) {
    return ~holds((Lanes)((Mask){1, 2, 4, 8, 16, 32, 64, 128} & bits), 0);
}
static inline Mask has_flag(Lanes ints, int flag) {
    return holds((Lanes)((Mask)ints & flag), flag);
}

#endif

# Eight floats at a time. Cython is told that Lanes is a float, so + - * / pass through to C.
# A Lanes value must lie on a 32-byte boundary, as memory from a Pool does.

cdef extern from "lanes.h" nogil:
    enum: LANES
    ctypedef float Lanes
    ctypedef int Mask
    Lanes splat(float x)
    Lanes load(const float* values)  # from any address
    void clear_lanes(float* values)  # at any address
    float lane(Lanes v, int i)
    Mask below(Lanes a, Lanes b)
    Mask at_most(Lanes a, Lanes b)
    Lanes where(Mask keep, Lanes v)  # zero in the other lanes
    Lanes blend(Mask m, Lanes a, Lanes b)  # a in the mask's lanes, b in the others
    Lanes lanes_copysign(Lanes size, Lanes sign)
    Lanes lanes_sqrt(Lanes v)
    Lanes lanes_min(Lanes a, Lanes b)
    Lanes lanes_max(Lanes a, Lanes b)
    int lane_bits(Mask m)  # bit i is set if lane i is
    Mask mask_of(int bits)  # lane i is set if bit i is
    int lowest_lane "__builtin_ctzll"(unsigned long long bits)
    int count_lanes "__builtin_popcount"(unsigned int bits)
    Lanes largest_of_each(Lanes a, Lanes b, Lanes c, Lanes d)  # in the first four lanes
    float larger(float a, float b)
    float if_at_least(float x, float bar, float a, float b)  # a if x >= bar, else b

    # Four neighbouring fields of eight structs, with one struct in each lane. Each field has four
    # bytes. An int keeps its bits, so it must not enter arithmetic.
    ctypedef struct Fields:
        Lanes a, b, c, d
    Fields read_fields(void** records, size_t offset)
    void write_fields(void** records, size_t offset, Fields fields)
    Mask holds(Lanes ints, int value)  # the lanes whose int equals the value
    Mask has_flag(Lanes ints, int flag)
    Lanes as_floats(Lanes ints)
    Lanes look_up(const unsigned char* table, Lanes ints)  # ints; it may read three bytes too far
    Lanes table_index(Lanes row, int columns, Lanes column)  # ints, after cutting off fractions


cdef inline Lanes lanes_tanh(Lanes x) noexcept nogil:
    # The [7/6] Pade approximant, cut where it reaches 1: within 1e-4 of tanh.
    x = lanes_max(lanes_min(x, splat(4.97)), splat(-4.97))
    cdef Lanes x2 = x * x
    cdef Lanes x4 = x2 * x2
    cdef Lanes odd = splat(135135) + splat(17325) * x2 + (splat(378) + x2) * x4
    cdef Lanes even = splat(135135) + splat(62370) * x2 + (splat(3150) + splat(28) * x2) * x4
    return x * odd / even


cdef inline Lanes lanes_sigmoid(Lanes x) noexcept nogil:
    return splat(0.5) + splat(0.5) * lanes_tanh(splat(0.5) * x)


cdef inline int blocks_for(int count) noexcept nogil:
    return (count + LANES - 1) // LANES

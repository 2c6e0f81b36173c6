# A weight matrix has a row for each input, padded with zeros to `width` vectors of units.

from cpython.buffer cimport PyBUF_WRITE
from cpython.memoryview cimport PyMemoryView_FromMemory

from fraglab.portable.lanes cimport (
    LANES, Lanes, below, blocks_for, lane_bits, load, lowest_lane, splat
)


cdef inline object bytes_at(void* start, size_t size):
    # A writable view, for `Controller.memory`.
    return PyMemoryView_FromMemory(<char*>start, size, PyBUF_WRITE)


cdef inline const float* copy_rows(
    Lanes* matrix, int width, const float* weights, int rows, int columns
) noexcept nogil:
    # Returns the first weight that it did not use.
    cdef int row, column
    for row in range(rows):
        for column in range(columns):
            (<float*>(matrix + row * width))[column] = weights[row * columns + column]
    return weights + rows * columns


cdef inline void add_rows(
    Lanes* total, int width, const Lanes* matrix, const float* inputs, int rows
) noexcept nogil:
    # Give a constant width where speed matters: the totals then stay in registers.
    cdef int row, i
    for row in range(rows):
        for i in range(width):
            total[i] += matrix[row * width + i] * splat(inputs[row])


cdef inline unsigned long long nonzero_bits(const float* inputs, int count) noexcept nogil:
    # Return a bit for each input that is not zero. There must be 8 to 64 inputs.
    cdef unsigned long long nonzero = 0
    cdef Lanes some
    cdef int block, first, bits
    for block in range(blocks_for(count)):
        first = min(block * LANES, count - LANES)  # the last block overlaps the one before
        some = load(inputs + first)
        bits = lane_bits(below(splat(0), some) | below(some, splat(0)))
        nonzero |= <unsigned long long>bits << first
    return nonzero


cdef inline void add_sparse_rows(
    Lanes* total, int width, const Lanes* matrix, const float* inputs, int rows
) noexcept nogil:
    # Do what add_rows does, but skip the inputs that are zero, as most enemy slices are.
    # There must be 12 to 64 inputs.
    cdef unsigned long long nonzero = nonzero_bits(inputs, rows), first_twelve = 0xFFF
    cdef int row
    if nonzero & first_twelve == first_twelve:  # the 12 wall rays are never zero
        add_rows(total, width, matrix, inputs, 12)
        nonzero -= first_twelve
    while nonzero:
        row = lowest_lane(nonzero)
        nonzero &= nonzero - 1
        add_rows(total, width, matrix + row * width, inputs + row, 1)

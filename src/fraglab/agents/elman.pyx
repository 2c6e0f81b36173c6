"""The simple recurrent network of Elman (1990), with tanh units."""

from libc.math cimport M_PI
from libc.stdint cimport uint64_t
from libc.string cimport memcmp, memcpy

from fraglab.agents.controller cimport MAX_ACTIONS, MAX_OBSERVATIONS
from fraglab.agents.layers cimport add_rows, add_sparse_rows, bytes_at, copy_rows
from fraglab.portable.lanes cimport LANES, blocks_for, lanes_tanh, splat

cdef enum:
    MAX_WIDTH = 8


cdef inline void update_hidden(
    Elman net, const float* observation, int n_inputs, int width, int n_hidden
) noexcept nogil:
    cdef Lanes total[MAX_WIDTH]
    cdef int i
    for i in range(width):
        total[i] = net.from_inputs[n_inputs * width + i]
    # The memory is added first. It is known early, so the processor can overlap it with the senses.
    add_rows(total, width, net.from_hidden, <const float*>net.hidden, n_hidden)
    if n_inputs > 16:
        add_sparse_rows(total, width, net.from_inputs, observation, n_inputs)
    else:
        add_rows(total, width, net.from_inputs, observation, n_inputs)
    for i in range(width):
        net.hidden[i] = lanes_tanh(total[i])


cdef class Elman(Network):
    """hidden = tanh([observation, 1] @ W + hidden @ R); action = tanh(hidden @ V).

    The genome is W, R and V, each row by row. The observation at index `angle_input`, if that is
    given, is an angle over pi, and reaches the network in radians (R14).
    """

    def __init__(self, int n_observations, int n_hidden, int n_outputs, angle_input=None):
        if not (
            1 <= n_observations <= MAX_OBSERVATIONS
            and 1 <= n_hidden <= LANES * MAX_WIDTH
            and 1 <= n_outputs <= MAX_ACTIONS
        ):
            raise ValueError(
                f"a network has at most {MAX_OBSERVATIONS} inputs, {LANES * MAX_WIDTH} hidden "
                f"units and {MAX_ACTIONS} outputs, and at least one of each"
            )
        if angle_input is not None and angle_input not in range(n_observations):
            raise ValueError(f"the network has no input {angle_input!r}")
        self.angle_row = -1 if angle_input is None else angle_input
        self.n_observations, self.n_hidden, self.n_actions = n_observations, n_hidden, n_outputs
        self.n_weights = (n_observations + 1 + n_hidden + n_outputs) * n_hidden
        self.width = blocks_for(n_hidden)
        self.pool = Pool()
        self.n_vectors = (n_observations + 1 + n_hidden) * self.width + n_hidden
        self.own_weights = <Lanes*>self.pool.take(self.n_vectors, sizeof(Lanes))
        self.use_weights(self.own_weights)
        self.hidden = <Lanes*>self.pool.take(self.width, sizeof(Lanes))

    def memory(self):
        return [bytes_at(self.hidden, self.width * sizeof(Lanes))]

    cdef void use_weights(self, Lanes* weights) noexcept nogil:
        self.from_inputs = weights
        self.from_hidden = weights + (self.n_observations + 1) * self.width
        self.to_outputs = self.from_hidden + self.n_hidden * self.width

    cdef void share_weights(self, Network twin) noexcept nogil:
        cdef Lanes* theirs = (<Elman>twin).from_inputs
        if memcmp(self.own_weights, theirs, self.n_vectors * sizeof(Lanes)) == 0:
            self.use_weights(theirs)

    cdef void set_weights(self, const float* genome) noexcept nogil:
        self.use_weights(self.own_weights)
        cdef int n = self.n_hidden
        genome = copy_rows(self.from_inputs, self.width, genome, self.n_observations + 1, n)
        genome = copy_rows(self.from_hidden, self.width, genome, n, n)
        copy_rows(self.to_outputs, 1, genome, n, self.n_actions)
        cdef int i
        if self.angle_row >= 0:  # scaling the weights once spares scaling the input every time
            for i in range(self.angle_row * self.width, (self.angle_row + 1) * self.width):
                self.from_inputs[i] = self.from_inputs[i] * splat(M_PI)

    cdef void begin(self, uint64_t seed) noexcept nogil:
        cdef int i
        for i in range(self.width):
            self.hidden[i] = splat(0)

    cdef void update(self, const float* observation) noexcept nogil:
        # Constant sizes let the compiler unroll the paper's networks.
        if self.n_hidden == 8 and self.n_observations == 12:
            update_hidden(self, observation, 12, 1, 8)
        elif self.n_hidden == 8 and self.n_observations == 14:
            update_hidden(self, observation, 14, 1, 8)
        elif self.n_hidden == 14 and self.n_observations == 20:
            update_hidden(self, observation, 20, 2, 14)
        elif self.n_hidden == 15 and self.n_observations == 36:
            update_hidden(self, observation, 36, 2, 15)
        elif self.width == 2:
            update_hidden(self, observation, self.n_observations, 2, self.n_hidden)
        else:
            update_hidden(self, observation, self.n_observations, self.width, self.n_hidden)

    cdef void read_out(self, float* action) noexcept nogil:
        cdef Lanes total = splat(0)
        if self.n_hidden == 8:
            add_rows(&total, 1, self.to_outputs, <const float*>self.hidden, 8)
        elif self.n_hidden == 14:
            add_rows(&total, 1, self.to_outputs, <const float*>self.hidden, 14)
        elif self.n_hidden == 15:
            add_rows(&total, 1, self.to_outputs, <const float*>self.hidden, 15)
        else:
            add_rows(&total, 1, self.to_outputs, <const float*>self.hidden, self.n_hidden)
        total = lanes_tanh(total)
        memcpy(action, &total, MAX_ACTIONS * sizeof(float))

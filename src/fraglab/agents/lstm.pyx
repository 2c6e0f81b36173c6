"""The selector: an LSTM with forget gates and peepholes (Gers and Schmidhuber 2001)."""

from libc.stdint cimport uint64_t

from fraglab.agents.controller cimport MAX_ACTIONS
from fraglab.agents.layers cimport add_rows, bytes_at, copy_rows
from fraglab.portable.lanes cimport LANES, blocks_for, lane, lanes_sigmoid, lanes_tanh, splat

cdef enum:
    MAX_WIDTH = 4


cdef enum:
    INPUT_GATE
    FORGET_GATE
    OUTPUT_GATE
    CANDIDATE
    N_GATES


cdef inline void step(
    Lstm net, const float* observation, float* action, int n_cells, int width
) noexcept nogil:
    cdef Lanes sums[N_GATES][MAX_WIDTH]
    cdef const Lanes* rows
    cdef const Lanes* bias
    cdef int gate, i
    for gate in range(N_GATES):
        rows = net.gates + gate * (LSTM_INPUTS + 1 + n_cells) * width
        bias = rows + <int>LSTM_INPUTS * width
        for i in range(width):
            sums[gate][i] = bias[i]
        add_rows(sums[gate], width, bias + width, <const float*>net.hidden, n_cells)
        add_rows(sums[gate], width, rows, observation, LSTM_INPUTS)
    cdef const Lanes* peep
    cdef Lanes cell, admitted, kept, shown
    for i in range(width):
        cell, peep = net.cells[i], net.peepholes + i
        admitted = lanes_sigmoid(sums[<int>INPUT_GATE][i] + peep[INPUT_GATE * width] * cell)
        kept = lanes_sigmoid(sums[<int>FORGET_GATE][i] + peep[FORGET_GATE * width] * cell)
        cell = kept * cell + admitted * lanes_tanh(sums[<int>CANDIDATE][i])
        shown = lanes_sigmoid(sums[<int>OUTPUT_GATE][i] + peep[OUTPUT_GATE * width] * cell)
        net.cells[i], net.hidden[i] = cell, shown * lanes_tanh(cell)
    cdef Lanes total = splat(0)
    add_rows(&total, 1, net.to_outputs, <const float*>net.hidden, n_cells)
    for i in range(MAX_ACTIONS):
        action[i] = lane(total, i)


cdef class Lstm(Controller):
    """With z = [observation, 1, h]:

        i = sigmoid(z @ Wi + pi * c)
        f = sigmoid(z @ Wf + pf * c)
        c = f * c + i * tanh(z @ Wc)
        h = sigmoid(z @ Wo + po * c) * tanh(c)
        action = h @ V

    The genome is Wi, Wf, Wo, Wc, pi, pf, po and V, each row by row.
    """

    def __init__(self, int n_cells=LSTM_CELLS):
        if not 1 <= n_cells <= LANES * MAX_WIDTH:
            raise ValueError(f"a selector has 1 to {LANES * MAX_WIDTH} cells, not {n_cells}")
        self.n_observations, self.n_actions = LSTM_INPUTS, LSTM_OUTPUTS
        self.n_cells, self.width = n_cells, blocks_for(n_cells)
        cdef int rows = N_GATES * (LSTM_INPUTS + 1 + n_cells)
        self.n_weights = (rows + 3 + LSTM_OUTPUTS) * n_cells
        self.pool = Pool()
        self.gates = <Lanes*>self.pool.take(rows * self.width, sizeof(Lanes))
        self.peepholes = <Lanes*>self.pool.take(3 * self.width, sizeof(Lanes))
        self.to_outputs = <Lanes*>self.pool.take(n_cells, sizeof(Lanes))
        self.cells = <Lanes*>self.pool.take(self.width, sizeof(Lanes))
        self.hidden = <Lanes*>self.pool.take(self.width, sizeof(Lanes))

    def memory(self):
        cdef size_t size = self.width * sizeof(Lanes)
        return [bytes_at(self.cells, size), bytes_at(self.hidden, size)]

    cdef void set_weights(self, const float* genome) noexcept nogil:
        cdef int n = self.n_cells
        genome = copy_rows(self.gates, self.width, genome, N_GATES * (LSTM_INPUTS + 1 + n), n)
        genome = copy_rows(self.peepholes, self.width, genome, 3, n)
        copy_rows(self.to_outputs, 1, genome, n, LSTM_OUTPUTS)

    cdef void begin(self, uint64_t seed) noexcept nogil:
        cdef int i
        for i in range(self.width):
            self.cells[i] = self.hidden[i] = splat(0)

    cdef void decide(self, const float* observation, float* action) noexcept nogil:
        if self.n_cells == LSTM_CELLS:  # constant sizes let the compiler unroll the paper's network
            step(self, observation, action, LSTM_CELLS, 1)
        else:
            step(self, observation, action, self.n_cells, self.width)

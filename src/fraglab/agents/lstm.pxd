from fraglab.agents.controller cimport Controller
from fraglab.portable.lanes cimport Lanes
from fraglab.portable.pool cimport Pool

cdef enum:
    LSTM_INPUTS = 3  # and a bias
    LSTM_CELLS = 5  # in the paper
    LSTM_OUTPUTS = 3


cdef class Lstm(Controller):
    cdef int n_cells, width
    cdef Pool pool
    cdef Lanes* gates  # [gate][row]; rows are the inputs, the bias, then the cells' last outputs
    cdef Lanes* peepholes
    cdef Lanes* to_outputs
    cdef Lanes* cells
    cdef Lanes* hidden

/* Read before each file that mypyc generates.
 *
 * mypyc checks the type of whatever it takes out of a list. For a piece or a move that is a call into
 * Python, since the list is declared with the base class. Looking first at the direct base, and for the
 * None of an empty square, gives the same answers and saves most of those calls.
 */
#include <Python.h>

static inline int is_instance_of(PyObject *object, PyTypeObject *wanted) {
    PyTypeObject *type = Py_TYPE(object);
    return type->tp_base == wanted || type == wanted || (object != Py_None && PyType_IsSubtype(type, wanted));
}

#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, wanted) is_instance_of((PyObject *)(object), (wanted))

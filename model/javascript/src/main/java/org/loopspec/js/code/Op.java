package org.loopspec.js.code;

/** What an {@link Instruction} does. The letters name its fields; a result goes to its target. */
public enum Op {
    /** a. */
    MOVE,
    JUMP,
    JUMP_IF,
    JUMP_UNLESS,
    /** Jumps if the truth of an operator that orders a and b is the flag. */
    JUMP_ON_ORDER,
    /** Jumps if the truth of a === b is the flag. */
    JUMP_ON_EQUAL,
    JUMP_IF_NULLISH,
    JUMP_UNLESS_NULLISH,
    JUMP_UNLESS_UNDEFINED,
    /** Loop number n is about to begin. */
    LOOP_START,
    /** The jump back to the head of loop number n. */
    LOOP,
    /** How often a counter at a must grow to reach b, or with n pass it; zero unless the listed values are numbers. */
    REMAINING,
    /** a plus c terms, of which the first is b and each other is n more. */
    SERIES,
    RETURN,
    THROW,
    /** The exception that brought control to this handler. */
    CATCH,
    /** Throws a again, as from its first place. */
    RETHROW,
    /** Throws a TypeError whose message is a. */
    TYPE_ERROR,
    /** Throws a ReferenceError whose message is a. */
    REFERENCE_ERROR,

    AWAIT,
    /** Hands out a, which with n is an iterator result already. Jumps if it is resumed by {@code return}. */
    YIELD,

    /** The captured value c, which never changes and so has no box. */
    CAPTURED,
    /** A box whose variable is not yet initialised. */
    NEW_BOX,
    /** A new box with the contents of box c. */
    COPY_BOX,
    /** The variable named b in box c. */
    LOAD,
    /** Assigns a to the variable named b in box c. */
    STORE,
    /** Puts a in box c. */
    INITIALIZE,
    /** Puts a in box c, which must still be empty. */
    BIND_THIS,

    /** The global named a. With n it may be missing. */
    LOAD_GLOBAL,
    /** Assigns b to the global named a, strictly with n. */
    STORE_GLOBAL,
    /** Gives the global lexical variable named a its first value b. */
    INITIALIZE_GLOBAL,
    DELETE_GLOBAL,
    /** Throws unless the name a can be declared as the {@link GlobalKind} n. */
    CHECK_GLOBAL,
    /** Declares the name a as the {@link GlobalKind} n. With b, it can be deleted again. */
    DECLARE_GLOBAL,
    /** Whether the object a, which stands for a scope, binds the name b. With n, it is that of a {@code with}. */
    HAS_BINDING,
    /** Gives such an object the variable b, unless it has it. */
    DECLARE_BINDING,
    /** The variable b of such an object, strictly with n. */
    GET_BINDING,
    /** Assigns c to the variable b of such an object, strictly with n. */
    SET_BINDING,
    /** Calls a on b with the arguments in the array c. If a is {@code eval}, its code sees scope number n, whose boxes are listed. */
    EVAL,
    /** An empty stack of resources, for the {@code using} declarations of a block. */
    NEW_RESOURCES,
    /** Adds b to the resources a, as {@code using} does, or with n {@code await using}. */
    USE,
    /** Tells the resources a that b was thrown. */
    SUPPRESS,
    /** Disposes of the resources a until something must be awaited, and gives that; or a itself when all is done. */
    DISPOSE,
    TO_OBJECT,

    /** The receiver, as it is with n and otherwise as an object. */
    RECEIVER,
    NEW_TARGET,
    CALLEE,

    /** An array of the arguments from position n on. */
    REST,
    /** The arguments object. With n its elements are mapped to the boxes in the list. */
    ARGUMENTS,

    ADD,
    SUBTRACT,
    MULTIPLY,
    /** Any other operator from numbers to a number. */
    ARITHMETIC,
    /** An operator that orders a and b. */
    COMPARE,
    EQUAL,
    STRICT_EQUAL,
    NOT,
    NEGATE,
    PLUS,
    COMPLEMENT,
    /** a || 0. */
    OR_ZERO,
    TYPEOF,
    /** a plus n. */
    INCREMENT,
    IN,
    INSTANCEOF,
    TO_NUMERIC,
    /** With the flag, a symbolic value stays as it is. */
    TO_STRING,
    /** Joins the list into argument n of the function a. */
    JOIN,
    /** Converts a if it is an object, so that using it as a key runs no more code. */
    TO_KEY,

    /** a[b]. */
    GET,
    /** a[b] = c, strictly with n. */
    SET,
    /** Like {@link #GET} and {@link #SET}, for a constant name that is no index. */
    GET_NAMED,
    SET_NAMED,
    /** Deletes a[b], strictly with n. */
    DELETE,
    /** The standard's GetMethod of a and b, or undefined. */
    GET_METHOD,
    PROTOTYPE_OF,
    /** a[b] with the receiver c. */
    GET_SUPER,
    /** a[b] = c with the listed receiver, strictly with n. */
    SET_SUPER,
    NEW_PRIVATE_NAME,
    /** For a method, this and the next list the name of its class, and have n if it is static. */
    GET_PRIVATE,
    SET_PRIVATE,
    HAS_PRIVATE,

    NEW_OBJECT,
    /** An array of the listed values. */
    NEW_ARRAY,
    /** Adds b, or with n a hole, to the array a. */
    APPEND,
    /** Adds all that b iterates over to the array a. */
    APPEND_ALL,
    /** Defines a[b] as c, with the attributes n. */
    DEFINE,
    DEFINE_GETTER,
    DEFINE_SETTER,
    /** What {@code __proto__: b} does in the object literal a. */
    SET_PROTOTYPE,
    /** Copies the properties of b to a, but for the listed keys. */
    COPY_PROPERTIES,
    /** Throws if a, whose first wanted key is b, cannot be destructured. */
    REQUIRE_PROPERTIES,
    REGEXP,
    /** The template object kept under the key a. The list has its cooked strings and then its raw ones. */
    TEMPLATE,
    /** Inner function number n over the listed boxes and values. If there is a key a, its name is the prefix b and that key. */
    CLOSURE,
    /** Makes the prototype of the class a, which with n extends b. */
    INHERIT,

    /** Calls a on b, with the listed arguments, or with n those in the array c. */
    CALL,
    /** Constructs a with the new target b, and arguments as for a call. */
    CONSTRUCT,
    /** What a derived constructor gives that returns a, when box c holds its {@code this}. */
    CONSTRUCTED,
    /** {@code import(a, b)}. */
    IMPORT,
    /** The {@code import.meta} of the module a. */
    IMPORT_META,

    /** Jumps if a can be iterated over by counting through its elements. */
    JUMP_IF_INDEXED,
    /** The iterator of a; with n, the asynchronous one. */
    ITERATOR,
    /** The {@code next} method of a, or undefined if it cannot be called. */
    NEXT_METHOD,
    /**
     * The next value of the iterator a, or a jump when it is done. Register b has its {@code next} method, or an
     * index into a, or null once it has ended or thrown.
     */
    STEP,
    /** Closes the iterator a, if b is still a method. */
    CLOSE,
    /** Throws unless a is an object, as an iterator result must be. */
    REQUIRE_RESULT,
    /** An array of the keys that {@code for}-{@code in} visits in a. */
    ENUMERATE,
    /** Whether a still has the key b. */
    HAS_KEY
}

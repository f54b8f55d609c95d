; A declared name lies within one declarator for each "*" or "[]", so patterns look up to two deep.

; Imports

(preproc_include path: [(string_literal) (system_lib_string)] @source) @import.file

; Definitions. A macro without a value is a switch or an include guard.

(preproc_function_def name: (_) @name value: (_)? @body) @definition.macro
(preproc_def name: (_) @name value: (_)) @definition.macro

(type_definition
  type: [(struct_specifier !name body: (_) @body) (union_specifier !name body: (_) @body)]
  . declarator: [(type_identifier) @name (_ declarator: (type_identifier) @name)]) @definition.struct
(type_definition type: (enum_specifier !name body: (_) @body) . declarator: (type_identifier) @name) @definition.enum
; In "typedef struct tag { } name", the name is a second symbol only if it differs from the tag.
((type_definition type: (_ name: (_) body: (_)) @type declarator: (type_identifier) @name @definition.type) @_all
  (#not-match? @_all "(?s)^typedef\\s+\\w+\\s+(\\w+)\\s.*\\s\\1\\s*;$"))
(type_definition
  type: (_ !body) @type
  declarator: [
    (type_identifier) @name
    (_ declarator: (type_identifier) @name)
    (function_declarator declarator: (_ [(type_identifier) @name (_ declarator: (type_identifier) @name)]))
    (_ declarator: (function_declarator declarator: (_ (_ declarator: (type_identifier) @name))))
  ]) @definition.type
[(struct_specifier name: (type_identifier) @name body: (_) @body) (union_specifier name: (type_identifier) @name body: (_) @body)] @definition.struct
(enum_specifier name: (type_identifier) @name body: (_) @body) @definition.enum
(enumerator name: (_) @name) @definition.constant
(type_definition) @wrapper

(function_definition
  type: (_)? @type
  declarator: [
    (function_declarator declarator: (identifier) @name)
    (_ (function_declarator declarator: (identifier) @name))
    (_ (_ (function_declarator declarator: (identifier) @name)))
  ]
  body: (_)? @body) @definition.function

; A prototype carries the doc comment, unless it is a static function's forward declaration or stands in a body.
(compound_statement (declaration type: (_) @type declarator: (function_declarator declarator: (identifier) @name) @local))
(translation_unit
  (declaration
    (storage_class_specifier) @_static (#eq? @_static "static")
    declarator: [(function_declarator declarator: (identifier) @name) (_ (function_declarator declarator: (identifier) @name))]) @lambda)
(declaration
  type: (_)? @type
  declarator: [
    (function_declarator declarator: (identifier) @name)
    (_ (function_declarator declarator: (identifier) @name))
    (_ (_ (function_declarator declarator: (identifier) @name)))
  ]) @definition.function

(field_declaration
  type: (_) @type
  declarator: [
    (field_identifier) @name
    (pointer_declarator declarator: [(field_identifier) @name (pointer_declarator (field_identifier) @name) (array_declarator (field_identifier) @name)])
    (array_declarator declarator: [(field_identifier) @name (array_declarator (field_identifier) @name)])
    (function_declarator declarator: (_ (_ (field_identifier) @name)))
    (pointer_declarator (function_declarator declarator: (_ (_ (field_identifier) @name))))
  ] @definition.field) @wrapper
(declaration
  (type_qualifier) @_const (#any-of? @_const "const" "constexpr")
  declarator: (init_declarator declarator: (identifier) @name) @definition.constant)
(declaration
  type: (_) @type
  declarator: [
    (identifier) @name
    (pointer_declarator declarator: [(identifier) @name (pointer_declarator (identifier) @name)])
    (array_declarator declarator: (identifier) @name)
    (init_declarator declarator: [(identifier) @name (_ declarator: [(identifier) @name (_ declarator: (identifier) @name)])])
  ] @definition.variable) @wrapper

; Variables

(parameter_list
  (parameter_declaration
    type: (_) @type
    declarator: [
      (identifier) @name
      (_ declarator: [(identifier) @name (_ declarator: (identifier) @name)])
      (_ . [(identifier) @name (_ . [(identifier) @name (_ . (identifier) @name)])])
    ]?) @parameter (#not-eq? @parameter "void"))
(parameter_list "..." @parameter @rest)
(preproc_params (identifier) @name @parameter)
(function_declarator declarator: (parenthesized_declarator) parameters: (_) @lambda)
(type_descriptor declarator: (abstract_function_declarator) @lambda)

[(compound_statement) (for_statement)] @scope

; Expressions and types

(call_expression function: (_) @value arguments: (_) @arguments) @call
(field_expression argument: (_) @receiver field: (field_identifier) @name) @member
[(cast_expression type: (_) @type) (compound_literal_expression type: (_) @type)] @cast
(subscript_expression argument: (_) @value) @index
[(type_descriptor type: (_) @value) (struct_specifier name: (_) @value) (enum_specifier name: (_) @value)] @same

[(identifier) (type_identifier)] @use
[(string_literal) (number_literal)] @literal

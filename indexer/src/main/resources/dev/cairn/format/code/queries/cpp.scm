; inherits: c

; Namespaces and imports

(namespace_definition name: (_) @name body: (_) @body) @package
(using_declaration "namespace" (_) @source) @import.all
(declaration_list (using_declaration (qualified_identifier) @source) @import)
(translation_unit (using_declaration (qualified_identifier) @source) @import)

; Types. A specialisation has its template's name.

(class_specifier
  name: [(type_identifier) @name (template_type name: (_) @name) (qualified_identifier scope: (_) @owner name: (type_identifier) @name)]
  body: (_) @body) @definition.class
(struct_specifier
  name: [(template_type name: (_) @name) (qualified_identifier scope: (_)? @owner name: [(type_identifier) @name (template_type name: (_) @name)])]
  body: (_) @body) @definition.struct
[(alias_declaration name: (_) @name type: (_) @type) (concept_definition name: (_) @name)] @definition.type
(base_class_clause [(type_identifier) (template_type) (qualified_identifier)] @extends)
(template_declaration) @wrapper
(attribute_declaration) @decorator

; Functions

(friend_declaration (declaration declarator: [(function_declarator declarator: (_) @name) (_ (function_declarator declarator: (_) @name))]) @lambda)
(field_declaration_list [(function_definition !type declarator: (function_declarator declarator: (identifier) @name)) (declaration !type declarator: (function_declarator declarator: (identifier) @name))] @definition.constructor)
(template_declaration (function_definition !type declarator: (function_declarator declarator: (identifier) @name)) @definition.constructor)
(function_definition !type declarator: (function_declarator declarator: (qualified_identifier name: (identifier) @name))) @definition.constructor
(function_definition declarator: (function_declarator declarator: [(identifier) (field_identifier)] @name (trailing_return_type (_) @type))) @definition.function

(function_definition
  type: (_)? @type
  declarator: [
    (function_declarator declarator: [(field_identifier) (operator_name) (destructor_name)] @name)
    (_ (function_declarator declarator: [(field_identifier) (operator_name)] @name))
    (_ (_ (function_declarator declarator: (field_identifier) @name)))
    (function_declarator declarator: (template_function name: (_) @name))
    (operator_cast "operator" @name)
  ]
  body: (_)? @body) @definition.function
(field_declaration
  type: (_) @type
  declarator: [
    (function_declarator declarator: [(field_identifier) (operator_name)] @name)
    (_ (function_declarator declarator: [(field_identifier) (operator_name)] @name))
    (_ (_ (function_declarator declarator: (field_identifier) @name)))
  ]) @definition.function
(declaration
  type: (_)? @type
  declarator: [
    (function_declarator declarator: [(operator_name) (destructor_name)] @name)
    (_ (function_declarator declarator: (operator_name) @name))
    (operator_cast "operator" @name)
  ]) @definition.function

; Members that are defined outside their class. In a::B::f the owner is B.
(function_definition
  type: (_)? @type
  declarator: (function_declarator
    declarator: [
      (qualified_identifier scope: [(namespace_identifier) @owner (template_type name: (_) @owner)] name: [(identifier) (operator_name) (destructor_name)] @name)
      (_ name: (qualified_identifier scope: [(namespace_identifier) @owner (template_type name: (_) @owner)] name: [(identifier) (operator_name) (destructor_name)] @name))
      (_ name: (_ name: (qualified_identifier scope: [(namespace_identifier) @owner (template_type name: (_) @owner)] name: (identifier) @name)))
    ])
  body: (_)? @body) @definition.function
(function_definition
  type: (_) @type
  declarator: (_
    (function_declarator
      declarator: [
        (qualified_identifier scope: [(namespace_identifier) @owner (template_type name: (_) @owner)] name: [(identifier) (operator_name)] @name)
        (_ name: (qualified_identifier scope: [(namespace_identifier) @owner (template_type name: (_) @owner)] name: [(identifier) (operator_name)] @name))
      ]))
  body: (_)? @body) @definition.function

(throw_statement (call_expression function: (_) @throws))

; Variables

(field_declaration type: (_) @type declarator: (reference_declarator (field_identifier) @name) @definition.field) @wrapper
(compound_statement
  (declaration
    type: (placeholder_type_specifier)
    declarator: (init_declarator declarator: [(identifier) @name (_ (identifier) @name)] value: (_) @value)) @local)
(declaration type: (_) @type declarator: (init_declarator declarator: (reference_declarator (identifier) @name)) @definition.variable)
(for_range_loop type: (placeholder_type_specifier) declarator: [(identifier) @name (_ (identifier) @name)] @local right: (_) @element)
(for_range_loop type: (_) @type declarator: [(identifier) @name (_ (identifier) @name)] @local)

(parameter_list (optional_parameter_declaration type: (_) @type declarator: [(identifier) @name (_ (identifier) @name)]?) @parameter @optional)
(parameter_list (variadic_parameter_declaration type: (_) @type declarator: [(_ (identifier) @name) (_ (_ (identifier) @name))]?) @parameter @rest)
[(lambda_expression body: (_) @body) (catch_clause body: (_) @body)] @lambda
(for_range_loop) @scope

; Expressions and types

(new_expression type: (_) @type arguments: (_)? @arguments) @new
(declaration
  type: [(type_identifier) (qualified_identifier) (template_type)] @type
  declarator: [(identifier) (init_declarator declarator: (identifier) value: [(argument_list) (initializer_list)] @arguments)] @initialise)
(compound_statement
  (declaration
    type: [(type_identifier) (qualified_identifier) (template_type)] @type
    declarator: (function_declarator declarator: (identifier) parameters: (_ (_)) @arguments) @initialise))
(compound_literal_expression type: (_) @type value: (_) @arguments) @initialise
(call_expression
  function: [(template_function name: (_) @_make arguments: (_ . (_) @type)) (_ name: (template_function name: (_) @_make arguments: (_ . (_) @type)))]
  (#any-of? @_make "make_unique" "make_shared")
  arguments: (_) @arguments) @new
(call_expression function: (template_function name: (_) @_cast (#match? @_cast "_cast$") arguments: (_ . (_) @type))) @cast
; A smart pointer has the members of what it points to.
(qualified_identifier
  name: (template_type name: (_) @_pointer (#any-of? @_pointer "unique_ptr" "shared_ptr") arguments: (_ . (_) @value))) @same
; The grammar reads a::b::c as a::(b::c), so b is made to stand for a::b.
(qualified_identifier name: (qualified_identifier) @value) @same
(qualified_identifier scope: (_) @receiver name: (qualified_identifier scope: (namespace_identifier) @name @member))
(qualified_identifier
  scope: (_) @receiver
  name: [(identifier) @name (type_identifier) @name (template_function name: (_) @name) (template_type name: (_) @name)]) @member
(field_expression argument: (_) @receiver field: [(template_method name: (_) @name) (_ (template_method name: (_) @name))]) @member
(template_function name: (_) @value) @same
(template_type name: (_) @type arguments: (_) @arguments) @generic
(this) @this

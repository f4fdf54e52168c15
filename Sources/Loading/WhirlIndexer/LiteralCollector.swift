import SwiftSyntax
import WhirlSourceIndex

/// Finds a file's numbers and colours, and the calls and statements that hold them.
final class LiteralCollector: SyntaxVisitor {
    private(set) var outline: SourceOutline = SourceOutline()
    /// Of the literals, by their nodes.
    private(set) var positions: [SyntaxIdentifier: Int] = [:]
    /// The file's enumeration cases, for which `.red` may stand.
    private let caseNames: Set<String>

    init(for file: SourceFileSyntax) {
        caseNames = Set(
            file.tokens(viewMode: .sourceAccurate).filter { $0.parent?.kind == .enumCaseElement }.map(\.text))
        super.init(viewMode: .sourceAccurate)
        walk(file)
    }

    override func visitPost(_ node: IntegerLiteralExprSyntax) {
        let isColor: Bool = node.literal.text.hasPrefix("0x") && node.literal.text.count == 8
        addNumber(Syntax(node), kind: isColor ? .hexColor : .integer)
    }

    override func visitPost(_ node: FloatLiteralExprSyntax) { addNumber(Syntax(node), kind: .decimal) }

    override func visitPost(_ node: StringLiteralExprSyntax) {
        guard node.segments.count == 1, node.openingPounds == nil, node.openingQuote.tokenKind == .stringQuote,
            case let text = node.segments.description,
            text.hasPrefix("#") ? text.utf8.count == 7 : text.utf8.count == 6 && standsForColor(node)
        else { return }
        let end: Int = node.closingQuote.byteRange.lowerBound
        add(Literal(kind: .hexString, range: end - 6..<end), spelled: String(text.suffix(6)), in: Syntax(node))
    }

    override func visitPost(_ node: MemberAccessExprSyntax) {
        let word: String = node.declName.baseName.text
        if Literal.presetNames.contains(word) { return addPreset(node) }
        guard Literal.colorNames.contains(word), node.keyPathInParent != \FunctionCallExprSyntax.calledExpression
        else { return }
        if let base: ExprSyntax = node.base {
            guard base.compactText == "Color" else { return }
        } else if caseNames.contains(word) || node.parent?.kind == .expressionPattern
            || ["Color", "UIColor", "uiColor"].contains(node.receiverName)
        {
            return
        }
        add(Literal(kind: .colorName, range: node.declName.byteRange), spelled: word, in: Syntax(node))
    }

    override func visitPost(_ node: VariableDeclSyntax) {
        guard node.modifiers.contains(where: { ["static", "class"].contains($0.name.text) }) else { return }
        outline.declaredColorNames.formUnion(Syntax(node).declaredNames.filter(Literal.colorNames.contains))
    }

    override func visitPost(_ node: FunctionCallExprSyntax) {
        addCall(named: node.calleeName, at: Syntax(node), arguments: node.arguments)
    }

    override func visitPost(_ node: MacroExpansionExprSyntax) {
        addCall(named: node.macroName.text, at: Syntax(node), arguments: node.arguments)
    }

    override func visitPost(_ node: CodeBlockItemSyntax) { addStatement(node.byteRange) }

    override func visitPost(_ node: MemberBlockItemSyntax) { addStatement(node.byteRange) }

    /// Only a preset with no argument but a duration can be changed for another.
    private func addPreset(_ node: MemberAccessExprSyntax) {
        let isCalled: Bool = node.keyPathInParent == \FunctionCallExprSyntax.calledExpression
        let call: FunctionCallExprSyntax? = isCalled ? node.parent?.as(FunctionCallExprSyntax.self) : nil
        let labels: [String?] = call?.arguments.map(\.label?.text) ?? []
        let whole: Syntax = Syntax(node).ancestors.first { !$0.isLinkOfChain } ?? Syntax(node)
        let isAnimation: Bool = node.base.map { $0.compactText == "Animation" } ?? SiteCollector.takesAnimation(whole)
        guard isAnimation, labels.isEmpty || labels == ["duration"],
            !whole.ancestors.contains(where: { $0.kind == .expressionPattern })
        else { return }
        let end: Int = (labels.isEmpty ? call?.byteRange : nil)?.upperBound ?? node.byteRange.upperBound
        var literal = Literal(kind: .preset, range: node.declName.byteRange.lowerBound..<end)
        literal.takesDuration = !labels.isEmpty
        let spelling: String = node.declName.baseName.text + (literal.range == node.declName.byteRange ? "" : "()")
        if literal.value(of: spelling) != nil, spelling.utf8.count == literal.range.count {
            outline.literals.append(literal)
        }
    }

    private func addNumber(_ digits: Syntax, kind: Literal.Kind) {
        let isNegative: Bool = digits.parent?.as(PrefixOperatorExprSyntax.self)?.operator.text == "-"
        let node: Syntax = isNegative ? digits.parent ?? digits : digits
        var literal = Literal(kind: kind, range: node.byteRange)
        let before: TokenSyntax? = node.previousToken(viewMode: .sourceAccurate)
        let touchesOperator: Bool =
            before?.byteRange.upperBound == literal.range.lowerBound && !"([{,:;".contains(before?.text.last ?? "(")
        literal.needsParentheses = !isNegative && (touchesOperator || node.parent?.kind == .memberAccessExpr)
        // In `-2.magnitude` the sign belongs to the number, though the tree has it further out.
        guard node.parent?.kind != .memberAccessExpr || before?.tokenKind != .prefixOperator("-") else { return }
        add(literal, spelled: node.trimmedDescription, in: node)
    }

    private func add(_ found: Literal, spelled spelling: String, in node: Syntax) {
        guard found.value(of: spelling) != nil else { return }
        var literal: Literal = found
        let fixedPlaces: [AnyKeyPath?] = [
            \EnumCaseElementSyntax.rawValue, \IfConfigClauseSyntax.condition, \GenericArgumentSyntax.argument,
        ]
        let isFixed: Bool = node.ancestors.contains { fixedPlaces.contains($0.keyPathInParent) }
        literal.expression = isFixed ? nil : node.byteRange
        literal.name = node.receiverName
        literal.isOperand = node.parent?.kind == .exprList
        positions[node.id] = outline.literals.count
        outline.literals.append(literal)
    }

    private func addCall(named name: String, at node: Syntax, arguments: LabeledExprListSyntax) {
        var call = SourceOutline.Call(name: name, offset: node.byteRange.lowerBound)
        call.arguments = arguments.map { argument in
            var parts: [ExprSyntax] = [argument.expression]
            if let terms: [ExprSyntax] = argument.expression.as(SequenceExprSyntax.self).map({ Array($0.elements) }),
                terms.count == 3, terms[1].compactText == "/"
            {
                parts = [terms[0], terms[2]]
            }
            let found: [Int] = parts.compactMap { positions[$0.id] }
            return .init(label: argument.label?.text ?? "", literals: found.count == parts.count ? found : [])
        }
        if call.arguments.contains(where: { !$0.literals.isEmpty }) { outline.calls.append(call) }
    }

    private func addStatement(_ range: Range<Int>) {
        if let last: Literal = outline.literals.last, range.contains(last.range.lowerBound) {
            outline.statements.append(range)
        }
    }

    private func standsForColor(_ text: StringLiteralExprSyntax) -> Bool {
        let call: FunctionCallExprSyntax? = text.parent?.parent?.parent?.as(FunctionCallExprSyntax.self)
        return text.receiverName == "hex"
            || call?.calleeName.hasSuffix("Color") == true
    }
}

extension SyntaxProtocol {
    /// The name of what gets this value, which may be one branch of `?:` but no other operand.
    var receiverName: String {
        var node: Syntax = parent.flatMap { $0.kind == .unresolvedTernaryExpr ? $0 : nil } ?? Syntax(self)
        if let list: ExprListSyntax = node.parent?.as(ExprListSyntax.self) {
            let isBranch: Bool =
                list.suffix(2).contains { $0.id == node.id } && list.dropLast().last?.kind == .unresolvedTernaryExpr
            guard isBranch, let whole: Syntax = list.parent else { return "" }
            node = whole
        }
        if let argument: LabeledExprSyntax = node.parent?.as(LabeledExprSyntax.self) {
            let call: FunctionCallExprSyntax? = argument.parent?.parent?.as(FunctionCallExprSyntax.self)
            return argument.label?.text ?? call?.calleeName ?? ""
        }
        return node.parent?.parent?.as(PatternBindingSyntax.self)?.pattern.compactText ?? ""
    }
}

extension Syntax {
    /// Whether a call or a member follows it, as they follow `.linear` in `.linear(duration: 1).delay(2)`.
    var isLinkOfChain: Bool {
        keyPathInParent == \MemberAccessExprSyntax.base || keyPathInParent == \FunctionCallExprSyntax.calledExpression
    }
}

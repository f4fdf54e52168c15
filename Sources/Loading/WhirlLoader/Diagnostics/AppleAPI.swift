/// Names from Apple's frameworks. The compiler cannot tell one that Whirl lacks from a slip of the pen, and these lists
/// can. They are asked only about names that were not found, so it does no harm if Whirl has one of them.
enum AppleAPI {
    /// The modules that Whirl or the toolchain has under Apple's names.
    static let providedModules: Set<String> = names(
        "SwiftUI CoreGraphics Combine UIKit QuartzCore simd Accelerate Foundation Dispatch Observation Swift")

    /// Modules whose part Whirl plays without an import.
    static let needlessModules: Set<String> = names("PlaygroundSupport DeveloperToolsSupport SwiftUICore Symbols")

    static let missingFrameworks: Set<String> = names(
        """
        ARKit AVFAudio AVFoundation AVKit Accessibility ActivityKit AppIntents AppKit AppTrackingTransparency
        AudioToolbox AuthenticationServices BackgroundTasks CallKit CarPlay Charts CloudKit Cocoa CommonCrypto
        Contacts ContactsUI CoreBluetooth CoreData CoreHaptics CoreImage CoreLocation CoreLocationUI CoreML CoreMedia
        CoreMotion CoreNFC CoreSpotlight CoreText CoreTransferable CoreVideo CryptoKit Darwin EventKit EventKitUI
        FoundationModels GLKit GameController GameKit GameplayKit HealthKit HomeKit ImageIO ImagePlayground Intents
        LinkPresentation LocalAuthentication MapKit MediaPlayer MessageUI Metal MetalKit MetalPerformanceShaders
        MobileCoreServices ModelIO MultipeerConnectivity MusicKit NaturalLanguage Network OSLog ObjectiveC PDFKit
        PassKit PencilKit Photos PhotosUI QuickLook RealityKit RealityKitContent ReplayKit SafariServices SceneKit
        Security Spatial Speech SpriteKit StoreKit SwiftData SystemConfiguration TipKit Translation
        UniformTypeIdentifiers UserNotifications Vision VisionKit WatchConnectivity WatchKit WeatherKit WebKit
        WidgetKit os
        """)

    /// Names that are not found only because a protocol that Whirl lacks would have declared them.
    static let followers: Set<String> = names("Context Coordinator UIViewType UIViewControllerType")

    static let wrappedViews: String = "wrapped UIKit and AppKit views"

    private static let types: Set<String> = names(
        """
        AccessibilityActionKind AccessibilityFocusState AnyLayout AsyncImage AttributeContainer AttributeScopes
        AttributedTextSelection ColorPicker CommandGroup CommandMenu Commands ConcentricRectangle
        ContainerRelativeShape ContentUnavailableView ControlGroup DatePicker Deferred DisclosureGroup DocumentGroup
        DropDelegate DropInfo DropProposal DynamicTypeSize EditButton EditMode Empty Fail FetchRequest FetchedResults
        FileDocument FocusedBinding FocusedObject FocusedValue FocusedValueKey FocusedValues Future
        GlassEffectContainer GroupBox HSplitView ImageRenderer ImmersiveSpace KeyEquivalent KeyPress KeyboardShortcut
        LabeledContent Link LocalizedStringResource MenuBarExtra Model Model3D ModelContainer MultiDatePicker
        NavigationSplitView NavigationSplitViewVisibility OpenURLAction OutlineGroup PasteButton PhotosPicker Query
        RealityView RenameButton RotateGesture3D ScaledMetric SceneStorage SectionedFetchRequest Selector Settings
        ShareLink SignInWithAppleButton SpatialEventGesture Subscribers Subscription Table TableColumn TableRow
        TextSelection ToolbarSpacer Transferable VSplitView VideoPlayer Window
        """)

    private static let members: Set<String> = names(
        """
        accessibilityAction accessibilityActions accessibilityAdjustableAction accessibilityChildren
        accessibilityCustomContent accessibilityDifferentiateWithoutColor accessibilityFocused accessibilityHeading
        accessibilityIgnoresInvertColors accessibilityInputLabels accessibilityRepresentation accessibilityRotor
        accessibilityShowsLargeContentViewer accessibilitySortPriority accessibilityVoiceOverEnabled actionSheet
        allowedDynamicRange allowsTightening backgroundExtensionEffect backgroundStyle badge badgeProminence
        breakpoint buttonRepeatBehavior buttonSizing colorSchemeContrast combineLatest commands containerBackground
        containerShape controlGroupStyle copyable dataTaskPublisher datePickerStyle debounce defaultAppStorage
        defaultFocus defaultScrollAnchor defaultSize defersSystemGestures deleteDisabled dialogIcon
        digitalCrownRotation disclosureGroupStyle dismissWindow draggable dropDestination dynamicTypeSize editMode
        fileExporter fileImporter fileMover findNavigator flipsForRightToLeftLayoutDirection focusEffectDisabled
        focusSection focusable focusedSceneValue focusedValue fontWidth formStyle glassBackgroundEffect glassEffectID
        glassEffectTransition glassEffectUnion groupBoxStyle handleEvents handlesExternalEvents headerProminence
        hoverEffect hoverEffectDisabled inspector interactionActivityTrackingTag invalidatableContent isSearching
        itemProvider keyboardShortcut labeledContentStyle layoutDirectionBehavior legibilityWeight listItemTint
        listSectionSeparator listSectionSpacing managedObjectContext mapError matchedTransitionSource
        materialActiveAppearance measureInterval menuActionDismissBehavior menuIndicator menuOrder menuStyle
        modelContainer modelContext moveDisabled multicast navigationDocument navigationSplitViewColumnWidth
        navigationSplitViewStyle navigationSubtitle navigationTransition onContinueUserActivity onContinuousHover
        onDelete onDrag onDrop onInsert onKeyPress onMove onOpenURL onPencilDoubleTap onScrollTargetVisibilityChange
        onScrollVisibilityChange openURL openWindow ornament paletteSelectionEffect perspectiveRotationEffect
        photosPicker pointerStyle presentationBackgroundInteraction presentationCompactAdaptation
        presentationContentInteraction presentationSizing privacySensitive quickLookPreview refreshable renameAction
        replaceError requestReview safeAreaBar scenePadding scrollBounceBehavior scrollDismissesKeyboard
        scrollEdgeEffectStyle scrollIndicatorsFlash searchFocused searchScopes searchSuggestions searchable
        sectionActions selectionDisabled sizeCategory springLoadingBehavior swipeActions switchToLatest
        tabBarMinimizeBehavior tabViewBottomAccessory tableStyle textScale textSelection throttle
        toolbarBackgroundVisibility toolbarColorScheme toolbarRole toolbarTitleDisplayMode toolbarTitleMenu
        toolbarVisibility transform3DEffect tryMap typeSelectEquivalent typesettingLanguage undoManager userActivity
        widgetURL windowResizability windowStyle writingToolsBehavior
        """)

    private static let shaderNames: Set<String> = names(
        "Shader ShaderFunction ShaderLibrary colorEffect distortionEffect layerEffect")

    /// Whether a name has the prefix of one of Apple's frameworks of classes, as `UIView` and `CALayer` do.
    static func isFrameworkClass(_ name: String) -> Bool {
        name.contains(/^(UI|NS|CA|CI|CL|CM|CH|CT|AV|MK|SK|SCN|MTL|MTK|WK|PH|LA|UN)[A-Z][a-z]/)
    }

    /// A name that was not found, in words, or nil if it is not known to be Apple's.
    /// - Parameter imported: the missing frameworks that the name's file imports.
    static func description(ofType name: String, imported: String?) -> String? {
        if name.contains(/^(UI|NS)\w*Representable(Context)?$/) { return wrappedViews }
        if shaderNames.contains(name) { return "Metal shaders" }
        if let imported, !followers.contains(name), !name.hasPrefix("UI") { return imported }
        return types.contains(name) || isFrameworkClass(name)
            || name.contains(/^(k?C[FGI][A-Z][a-z]|URLSession|URLRequest|simd_)/)
            ? "Apple's \(name)" : nil
    }

    /// A member that was not found, in words, or nil if it is not known to be Apple's.
    static func description(ofMember name: String, of type: String) -> String? {
        if shaderNames.contains(name) { return "Metal shaders" }
        if isFrameworkClass(type) { return "Apple's \(type).\(name)" }
        return members.contains(name) ? "Apple's \(name)" : nil
    }

    private static func names(_ list: String) -> Set<String> {
        Set(list.split(whereSeparator: \.isWhitespace).map(String.init))
    }
}

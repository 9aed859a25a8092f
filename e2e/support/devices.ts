const touch = (width: number, height: number, deviceScaleFactor: number) => ({
  viewport: { width, height },
  deviceScaleFactor,
  hasTouch: true,
  isMobile: true,
});

/** For `test.use(DEVICES.tablet)`. Tests run on `phone` unless they say otherwise. */
export const DEVICES = {
  phone: touch(390, 844, 3),
  phoneSideways: touch(844, 390, 3),
  tablet: touch(820, 1180, 2),
  tabletSideways: touch(1180, 820, 2),
};

export const OTHER_SCREENS = {
  smallPhone: touch(320, 568, 2),
  largeTablet: touch(1376, 1032, 2),
  desktop: {
    viewport: { width: 1440, height: 900 },
    deviceScaleFactor: 1,
    hasTouch: false,
    isMobile: false,
  },
};
